import type { PartitionEntry, TableEntry } from '../../../catalog/entries.js';
import type { Transaction } from '../../../catalog/transaction.js';
import { SkepError, type Span } from '../../../errors.js';
import type { PartitionSpec } from '../../../parse/commands/common.js';
import type { CommandContext } from '../../command.js';
import { selectedPartitions } from '../partition-spec.js';

/** What a change to a table is made in. Each change gives the table as it is to be. */
export interface Alteration {
  readonly table: TableEntry;
  /** Set if the change is to some partitions only. */
  readonly partition?: PartitionSpec;
  /** The table's name in the statement. */
  readonly at: Span;
  readonly transaction: Transaction;
  readonly context: CommandContext;
}

/** Changes the partitions that the statement names, or all if it names none. */
export function mapSelected(
  { table, partition, context }: Alteration,
  change: (partition: PartitionEntry) => PartitionEntry,
): TableEntry {
  const selected = new Set(selectedPartitions(table, partition, context));
  return { ...table, partitions: table.partitions.map((each) => (selected.has(each) ? change(each) : each)) };
}

/** Left where it is, the folder would be overwritten by the next table or partition of the old name. */
export function cannotMove(location: string, at: Span): SkepError {
  return new SkepError(`Hive would move ${location}, but skep moves no outside folder. Copy the rows with INSERT.`, at);
}
