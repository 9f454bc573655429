import type { Field } from '@skep/core';
import type { Environment } from '../../bind/environment.js';
import { fullName, type TableEntry } from '../../catalog/entries.js';
import { partitionSpeller } from '../../catalog/partition-names.js';
import { SkepError } from '../../errors.js';
import { storedColumns } from '../../formats/from-storage.js';
import { assign, extend, project } from '../../plan/build.js';
import { reference } from '../../plan/expression.js';
import type { Plan } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import { type PreparedQuery, preparePlan } from '../../query.js';
import type { Row } from '../../rows.js';
import { bindCheck, bindDefault, enforced } from './constraints.js';
import { type PartitionValues, wholePartition } from './partition-spec.js';

/** The rows that are to go into a table. */
export interface TableRows {
  /** Gives the table's columns, then the dynamic partition columns, then the outcome of each CHECK. */
  readonly query: PreparedQuery;
  /** Set if all rows go to one partition. */
  readonly partition?: readonly string[];
  partitionOf(row: Row): string[];
  /** Whether `stored` has nothing to do. */
  readonly areStoredAsGiven: boolean;
  /** The rows as a file holds them. It throws if one breaks a constraint. */
  stored(rows: readonly Row[]): readonly Row[];
}

/** The columns that rows can fill: all but the partition columns that the statement gives a value. */
export function openColumns(table: TableEntry, fixed: PartitionValues): Field[] {
  const dynamic = table.partitionColumns.filter(({ name }) => !fixed.has(name));
  return [...storedColumns(table.storage, table.columns), ...dynamic];
}

/** Throws for a row that breaks a constraint. As in SQL, a CHECK that gives NULL is passed. */
function guardsOf(table: TableEntry, firstCheck: number): ((row: Row) => void)[] {
  const refuse = (fault: string): never => {
    throw new SkepError(`A row for ${fullName(table)} ${fault}. Nothing was written.`);
  };
  const notNull = enforced(table, 'not null').map(({ columns: [name] }) => {
    const index = table.columns.findIndex((column) => column.name === name);
    return (row: Row) => row[index] === null && refuse(`has NULL in "${name}", which is NOT NULL`);
  });
  const checks = enforced(table, 'check').map(({ name, sql }, i) => {
    return (row: Row) => row[firstCheck + i] === false && refuse(`breaks the constraint ${name}, CHECK (${sql})`);
  });
  return [...notNull, ...checks];
}

/** `source` has some of the open columns, by name. The rest take their defaults. */
export function tableRows(
  table: TableEntry,
  source: Plan,
  fixed: PartitionValues,
  environment: Environment,
): TableRows {
  const open = openColumns(table, fixed);
  const given = new Map(columnsOf(source).map((column) => [column.name, reference(column)]));
  const filled = project(
    source,
    open.map((column) => assign(given.get(column.name) ?? bindDefault(table, column, environment), column.name)),
  );
  const checks = enforced(table, 'check').map((check) =>
    assign(bindCheck(check, columnsOf(filled), environment), check.name),
  );
  const spellers = table.partitionColumns.map((column): ((row: Row) => string) => {
    const text = fixed.get(column.name);
    const [index, spell] = [open.indexOf(column), partitionSpeller(column)];
    return (row) => text ?? spell(row[index]);
  });
  const guards = guardsOf(table, open.length);
  const width = table.columns.length;
  return {
    query: preparePlan(extend(filled, checks), environment),
    partition: wholePartition(table, fixed),
    partitionOf: (row) => spellers.map((spell) => spell(row)),
    areStoredAsGiven: guards.length === 0 && open.length === width,
    stored(rows) {
      for (const guard of guards) rows.forEach(guard);
      return open.length + checks.length === width ? rows : rows.map((row) => row.slice(0, width));
    },
  };
}
