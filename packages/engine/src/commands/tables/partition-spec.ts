import { STRING, typeName, type Value } from '@skep/core';
import { evaluateConstant } from '../../bind/constant.js';
import { type Column, fullName, type TableEntry } from '../../catalog/entries.js';
import { DEFAULT_PARTITION, normalPartitionText } from '../../catalog/partition-names.js';
import { SkepError } from '../../errors.js';
import type { PartitionSpec } from '../../parse/commands/common.js';
import type { Expression, Name } from '../../parse/expression-syntax.js';
import type { CommandContext } from '../command.js';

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
): Map<string, string> {
  return new Map(
    (spec?.keys ?? []).flatMap(({ column: name, value }) => {
      const column = partitionColumn(table, name);
      return value ? [[column.name, partitionText(column, value, context)]] : [];
    }),
  );
}

/** The one partition that the values name, or undefined if they leave a column open. */
export function wholePartition(table: TableEntry, given: ReadonlyMap<string, string>): string[] | undefined {
  const values = table.partitionColumns.flatMap(({ name }) => given.get(name) ?? []);
  return values.length === table.partitionColumns.length ? values : undefined;
}
