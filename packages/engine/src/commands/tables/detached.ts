// Hive leaves an external table's folder behind, and finds it again by its name. The catalog's `detached` does that.
import { fullName, type PartitionEntry, storageOf, type TableEntry } from '../../catalog/entries.js';
import { partitionLocation } from '../../catalog/layout.js';
import { partitionName } from '../../catalog/partition-names.js';
import type { Transaction } from '../../catalog/transaction.js';
import { rereadAs } from './loaded-files.js';

/** What earlier tables of this name, and of the same partition columns, have left behind. */
export function detachedPartitions(table: TableEntry, transaction: Transaction): readonly PartitionEntry[] {
  const former = transaction.draftFor(table).detached.get(fullName(table));
  const keysOf = ({ partitionColumns }: TableEntry): string => partitionColumns.map(({ name }) => name).join('/');
  return former && keysOf(former) === keysOf(table) ? former.partitions : [];
}

function record(table: TableEntry, partitions: readonly PartitionEntry[], transaction: Transaction): void {
  const { detached } = transaction.draftFor(table);
  if (partitions.length > 0) detached.set(fullName(table), { ...table, partitions });
  else detached.delete(fullName(table));
}

/** Keeps the warehouse's files of dropped partitions for a later table or partition of the same name. */
export function detach(table: TableEntry, dropped: readonly PartitionEntry[], transaction: Transaction): void {
  const kept = dropped.filter(({ files }) => files.length > 0);
  if (kept.length > 0) record(table, [...detachedPartitions(table, transaction), ...kept], transaction);
}

/** A partition with no files, but for those that one of its name and place has left behind. */
export function newPartition(
  table: TableEntry,
  values: readonly string[],
  transaction: Transaction,
  location = partitionLocation(table, values),
): PartitionEntry {
  const partition = { values, location, files: [] };
  const left = detachedPartitions(table, transaction);
  const name = partitionName(table.partitionColumns, values);
  const former = left.find(
    (other) => other.location === location && partitionName(table.partitionColumns, other.values) === name,
  );
  if (!former) return partition;
  const others = left.filter((other) => other !== former);
  record(table, others, transaction);
  return { ...partition, files: rereadAs(former.files, storageOf(table, partition)) };
}
