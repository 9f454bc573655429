import type { Field, Value } from '@skep/core';
import { evaluateConstant } from '../../bind/constant.js';
import { type Column, fullName, type TableEntry } from '../../catalog/entries.js';
import { partitionSpeller } from '../../catalog/partition-names.js';
import { lexSource } from '../../parse/lex/lex.js';
import { parseExpression } from '../../parse/parse-query.js';
import type { Row } from '../../rows.js';
import type { CommandContext } from '../command.js';
import { wholePartition } from './partition-spec.js';

/** How the rows of a query become rows of a table. */
export interface RowMaker {
  /** Set if all rows go to one partition. */
  readonly partition?: readonly string[];
  partitionOf(row: Row): string[];
  /** The values of the table's columns, without those that it is partitioned by. Absent if rows are that already. */
  readonly arrange?: (row: Row) => Row;
}

function defaultValue(table: TableEntry, column: Column, { environment }: CommandContext): Value {
  const sql = table.constraints.find(
    ({ kind, columns, enforced }) => kind === 'default' && enforced && columns.includes(column.name),
  )?.sql;
  if (sql === undefined) return null;
  const source = { name: `the DEFAULT of ${fullName(table)}.${column.name}`, text: sql };
  return evaluateConstant(parseExpression(lexSource(source)), column.type, environment);
}

/** `given` are the table's columns that the query fills, and `fixed` the partition values of the statement. */
export function rowMaker(
  table: TableEntry,
  given: readonly Field[],
  fixed: ReadonlyMap<string, string>,
  context: CommandContext,
): RowMaker {
  const positions = new Map(given.map(({ name }, i) => [name, i]));
  const reader = (column: Column): ((row: Row) => Value) => {
    const position = positions.get(column.name);
    if (position !== undefined) return (row) => row[position];
    const value = defaultValue(table, column, context);
    return () => value;
  };
  const partitionReaders = table.partitionColumns.map((column): ((row: Row) => string) => {
    const text = fixed.get(column.name);
    if (text !== undefined) return () => text;
    const [read, spell] = [reader(column), partitionSpeller(column)];
    return (row) => spell(read(row));
  });
  const readers = table.columns.map(reader);
  const isArranged = given.length === readers.length && table.columns.every(({ name }, i) => given[i].name === name);
  return {
    partition: wholePartition(table, fixed),
    partitionOf: (row) => partitionReaders.map((read) => read(row)),
    arrange: isArranged ? undefined : (row) => readers.map((read) => read(row)),
  };
}
