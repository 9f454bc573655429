import { comparator, type Value } from '@skep/core';
import { fullName, ownsData, type PartitionEntry, type TableEntry } from '../../../catalog/entries.js';
import { DEFAULT_PARTITION, partitionName, partitionValue } from '../../../catalog/partition-names.js';
import { SkepError, type Span } from '../../../errors.js';
import type { PartitionSpec } from '../../../parse/commands/common.js';
import type { AddPartitions, PartitionTest } from '../../../parse/commands/partition-change.js';
import type { TableName } from '../../../parse/query-syntax.js';
import { sameColumns } from '../columns.js';
import { newPartition } from '../detached.js';
import { dropData } from '../drop.js';
import { asTable, findEntry } from '../lookup.js';
import { onePartition, partitionColumn, partitionText, selectedPartitions } from '../partition-spec.js';
import { OVERWRITE_DIFFERS, pointOut } from '../point-out.js';
import { inOrder, partitionKey } from '../table-write.js';
import { type Alteration, cannotMove, mapSelected } from './alteration.js';

/** The signs of a comparison that pass it. */
const PASSING: Readonly<Record<PartitionTest['operator'], readonly number[]>> = {
  '=': [0],
  '==': [0],
  '<>': [-1, 1],
  '!=': [-1, 1],
  '<': [-1],
  '<=': [-1, 0],
  '>': [1],
  '>=': [0, 1],
};

function refuseExisting(table: TableEntry, values: readonly string[], at: Span, mend = ''): void {
  if (!table.partitions.some((partition) => partitionKey(partition.values) === partitionKey(values))) return;
  const name = partitionName(table.partitionColumns, values);
  throw new SkepError(`${fullName(table)} already has the partition ${name}.${mend}`, at);
}

export function addPartitions({ ifNotExists, partitions }: AddPartitions, alteration: Alteration): TableEntry {
  const { table, transaction, context } = alteration;
  const all = new Map(table.partitions.map((partition) => [partitionKey(partition.values), partition]));
  for (const { spec, location } of partitions) {
    const values = onePartition(table, spec, context);
    if (!ifNotExists) refuseExisting(table, values, spec.at, ' Add IF NOT EXISTS.');
    if (all.has(partitionKey(values))) continue;
    const stored = location && context.catalog.locations.toStored(location.text, table.location);
    all.set(partitionKey(values), newPartition(table, values, transaction, stored));
  }
  return { ...table, partitions: inOrder([...all.values()]) };
}

function tester(
  { column: name, operator, value }: PartitionTest,
  alteration: Alteration,
): (values: readonly string[]) => boolean {
  const { table, context } = alteration;
  const column = partitionColumn(table, name);
  const index = table.partitionColumns.indexOf(column);
  const bound = partitionText(column, value, context);
  const compare = comparator(column.type);
  const read = (text: string): Value => partitionValue(column, text, context.environment.context);
  const passing = PASSING[operator];
  return ({ [index]: text }) => {
    if (text === bound) return passing.includes(0);
    // The default partition is neither before nor after any other.
    if (text === DEFAULT_PARTITION || bound === DEFAULT_PARTITION) return passing.includes(-1) && passing.includes(1);
    return passing.includes(Math.sign(compare(read(text), read(bound))));
  };
}

/** As in Hive, it is no error if nothing matches. */
export function dropPartitions(filters: readonly (readonly PartitionTest[])[], alteration: Alteration): TableEntry {
  const { table, transaction, context, at } = alteration;
  const testers = filters.map((tests) => tests.map((test) => tester(test, alteration)));
  const goes = ({ values }: PartitionEntry): boolean => testers.some((tests) => tests.every((test) => test(values)));
  dropData(table, table.partitions.filter(goes), at, transaction, context);
  return { ...table, partitions: table.partitions.filter((partition) => !goes(partition)) };
}

/** As in Hive, an external table's partition keeps its folder. */
export function renamePartition(from: PartitionSpec, to: PartitionSpec, alteration: Alteration): TableEntry {
  const { table, context } = alteration;
  onePartition(table, from, context);
  const values = onePartition(table, to, context);
  refuseExisting(table, values, to.at);
  const { partitions } = mapSelected(alteration, (each) => {
    if (each.location !== undefined && !table.external) throw cannotMove(each.location, from.at);
    return { ...each, values };
  });
  return { ...table, partitions: inOrder(partitions) };
}

/** Moves partitions from the other table into this one. */
export function exchangePartitions(spec: PartitionSpec, name: TableName, alteration: Alteration): TableEntry {
  const { table, transaction, context } = alteration;
  const source = asTable(findEntry(name, context), name);
  const isAlike =
    sameColumns(source.columns, table.columns) && sameColumns(source.partitionColumns, table.partitionColumns);
  if (!isAlike || source.temporary !== table.temporary) {
    const fault = isAlike ? 'both be temporary, or neither' : 'have the same columns';
    throw new SkepError(`To exchange partitions, ${fullName(source)} and ${fullName(table)} must ${fault}.`, name.at);
  }
  const moved = selectedPartitions(source, spec, context);
  for (const { values, location } of moved) {
    refuseExisting(table, values, spec.at);
    const outside = location ?? table.location;
    if (outside !== undefined) throw cannotMove(location ?? `the partition into ${outside}`, spec.at);
  }
  transaction.put({ ...source, partitions: source.partitions.filter((partition) => !moved.includes(partition)) });
  return { ...table, partitions: inOrder([...table.partitions, ...moved]) };
}

export function truncate(force: boolean, alteration: Alteration): TableEntry {
  const { table, at, transaction, context } = alteration;
  const { catalog } = context;
  if (!ownsData(table) && !force) {
    throw new SkepError(`${fullName(table)} is external, so its data is not its own to delete. Add FORCE.`, at);
  }
  if (table.location !== undefined) pointOut(OVERWRITE_DIFFERS, at, context);
  return mapSelected(alteration, (partition) => {
    const { location } = partition;
    if (location !== undefined && !catalog.checkOnly)
      transaction.folder(catalog.locations.toLocal(location)).overwrite();
    return { ...partition, files: [] };
  });
}
