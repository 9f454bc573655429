import { STRING, typeName, type Value } from '@skep/core';
import { evaluateConstant } from '../../bind/constant.js';
import { type Column, fullName, type PartitionEntry, type TableEntry } from '../../catalog/entries.js';
import { DEFAULT_PARTITION, normalPartitionText, partitionName } from '../../catalog/partition-names.js';
import { SkepError, type Span } from '../../errors.js';
import type { PartitionSpec } from '../../parse/commands/common.js';
import type { Expression, Name } from '../../parse/expression-syntax.js';
import type { CommandContext } from '../command.js';

/** Partition values as the catalog spells them, by column. */
export type PartitionValues = ReadonlyMap<string, string>;

export function partitionColumn(table: TableEntry, name: Name): Column {
  const column = table.partitionColumns.find((candidate) => candidate.name === name.text);
  if (column) return column;
  const known = table.partitionColumns.map((candidate) => candidate.name).join(', ');
  const reason = known === '' ? 'is not partitioned' : `is partitioned by ${known}, not by "${name.written}"`;
  throw new SkepError(`${fullName(table)} ${reason}.`, name.at);
}

/** The value as the catalog spells it. */
export function partitionText(column: Column, value: Expression, { environment }: CommandContext): string {
  const written: Value = evaluateConstant(value, STRING, environment);
  if (written === '') throw new SkepError(`The partition column "${column.name}" cannot be empty.`, value.at);
  const text = normalPartitionText(column, (written as string | null) ?? DEFAULT_PARTITION, environment.context);
  if (text !== undefined) return text;
  throw new SkepError(`'${written}' is not of the type of "${column.name}", ${typeName(column.type)}.`, value.at);
}

/** The values that a PARTITION clause gives, by column. */
export function staticValues(
  table: TableEntry,
  spec: PartitionSpec | undefined,
  context: CommandContext,
): PartitionValues {
  return new Map(
    (spec?.keys ?? []).flatMap(({ column: name, value }) => {
      const column = partitionColumn(table, name);
      return value ? [[column.name, partitionText(column, value, context)]] : [];
    }),
  );
}

/** The one partition that the values name, or undefined if they leave a column open. */
export function wholePartition(table: TableEntry, given: PartitionValues): string[] | undefined {
  const values = table.partitionColumns.flatMap(({ name }) => given.get(name) ?? []);
  return values.length === table.partitionColumns.length ? values : undefined;
}

export function onePartition(table: TableEntry, spec: PartitionSpec, context: CommandContext): string[] {
  const values = wholePartition(table, staticValues(table, spec, context));
  if (values) return values;
  const names = table.partitionColumns.map(({ name }) => name).join(', ');
  throw new SkepError(`This needs a value for every partition column: ${names}.`, spec.at);
}

/** The partitions that have the values given. With no clause, that is all. */
export function matchingPartitions(
  table: TableEntry,
  spec: PartitionSpec | undefined,
  context: CommandContext,
): PartitionEntry[] {
  const given = staticValues(table, spec, context);
  const wanted = table.partitionColumns.map(({ name }) => given.get(name));
  return table.partitions.filter(({ values }) => values.every((value, i) => value === (wanted[i] ?? value)));
}

/** The same, where there must be one. A check cannot know the partitions that come from data. */
export function selectedPartitions(
  table: TableEntry,
  spec: PartitionSpec | undefined,
  context: CommandContext,
): PartitionEntry[] {
  const found = matchingPartitions(table, spec, context);
  if (!spec || found.length > 0 || context.catalog.checkOnly) return found;
  const given = staticValues(table, spec, context);
  const name = partitionName(
    table.partitionColumns.filter((column) => given.has(column.name)),
    table.partitionColumns.flatMap((column) => given.get(column.name) ?? []),
  );
  throw new SkepError(`${fullName(table)} has no partition ${name}.`, spec.at);
}

/** Applies Hive's rules to the partition columns that take their values from the rows. */
export function checkDynamic(
  table: TableEntry,
  fixed: PartitionValues,
  at: Span,
  { environment }: CommandContext,
): void {
  const names = table.partitionColumns.map(({ name }) => name);
  const first = names.findIndex((name) => !fixed.has(name));
  if (first < 0) return;
  const refuse = (reason: string): never => {
    throw new SkepError(`The partition column "${names[first]}" has no value, ${reason}.`, at);
  };
  if (first < fixed.size) refuse('so those after it cannot have one');
  const { setting } = environment.context;
  if (setting('hive.exec.dynamic.partition') === 'false') refuse('which needs SET hive.exec.dynamic.partition=true');
  if (first === 0 && setting('hive.exec.dynamic.partition.mode') === 'strict') {
    refuse('which needs SET hive.exec.dynamic.partition.mode=nonstrict');
  }
}
