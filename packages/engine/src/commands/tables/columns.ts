import { type Field, isPrimitiveType, sameType } from '@skep/core';
import type { Column, TableEntry } from '../../catalog/entries.js';
import { SkepError, type Span } from '../../errors.js';
import type { ColumnSyntax } from '../../parse/commands/columns.js';
import type { Name } from '../../parse/expression-syntax.js';
import { didYouMean } from '../../suggest.js';

export function toColumn({ name, type, comment }: ColumnSyntax): Column {
  return { name: name.text, type, comment };
}

export function findColumn<Found extends Field>(columns: readonly Found[], name: Name): Found {
  const column = columns.find((candidate) => candidate.name === name.text);
  if (column) return column;
  const known = columns.map((candidate) => candidate.name);
  const hint = didYouMean(name.text, known) || ` The columns are ${known.join(', ')}.`;
  throw new SkepError(`Unknown column "${name.written}".${hint}`, name.at);
}

export function sameColumns(a: readonly Field[], b: readonly Field[]): boolean {
  return a.length === b.length && a.every(({ name, type }, i) => name === b[i].name && sameType(type, b[i].type));
}

function firstRepeated(columns: readonly Field[]): Field | undefined {
  const seen = new Set<string>();
  return columns.find(({ name }) => seen.size === seen.add(name).size);
}

/** A query may give two columns one name. A table or a view may not. */
export function refuseRepeatedColumns(columns: readonly Field[], at: Span): readonly Field[] {
  const repeated = firstRepeated(columns);
  if (!repeated) return columns;
  throw new SkepError(`The query gives two columns named "${repeated.name}". Rename one with AS.`, at);
}

export function checkColumns(
  { columns, partitionColumns }: Pick<TableEntry, 'columns' | 'partitionColumns'>,
  at: Span,
): void {
  if (columns.length === 0) throw new SkepError('A table needs a column that it is not partitioned by.', at);
  const repeated = firstRepeated([...columns, ...partitionColumns]);
  if (repeated) throw new SkepError(`The table would have two columns named "${repeated.name}".`, at);
  const nested = partitionColumns.find(({ type }) => !isPrimitiveType(type));
  if (nested) throw new SkepError(`The partition column "${nested.name}" must be of a primitive type.`, at);
}
