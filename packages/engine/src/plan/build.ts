// Shorthands for making plans.

import { type HiveType, INT } from '@skep/core';
import { type Column, type Expression, newColumn, reference } from './expression.js';
import { allOf, conjuncts } from './expression-tools.js';
import type { Aggregate, AggregateCall, Assignment, Plan, Project, SortKey, Values, Window } from './plan.js';
import { columnsOf } from './plan-tools.js';

/** What a SELECT with no FROM reads. */
export const ONE_ROW: Values = { kind: 'values', picks: [], rows: [[]] };

export function assign(value: Expression, name = value.kind === 'column' ? value.name : '_c'): Assignment {
  return { column: newColumn(name, value.type), value };
}

export function passThrough(columns: readonly Column[]): Assignment[] {
  return columns.map((column) => ({ column, value: reference(column) }));
}

export function project(input: Plan, assignments: readonly Assignment[]): Project {
  return { kind: 'project', input, assignments };
}

export function extend(input: Plan, assignments: readonly Assignment[]): Plan {
  return assignments.length === 0 ? input : project(input, [...passThrough(columnsOf(input)), ...assignments]);
}

/** Exactly these columns of the input, in this order. */
export function keepColumns(input: Plan, columns: readonly Column[]): Plan {
  const present = columnsOf(input);
  const same = present.length === columns.length && present.every((column, i) => column.id === columns[i].id);
  return same ? input : project(input, passThrough(columns));
}

export function filter(input: Plan, predicates: readonly Expression[]): Plan {
  const parts = predicates.flatMap(conjuncts);
  return parts.length === 0 ? input : { kind: 'filter', input, predicate: allOf(parts) };
}

export function aggregate(input: Plan, keys: readonly Assignment[], calls: readonly AggregateCall[] = []): Aggregate {
  return { kind: 'aggregate', input, keys, calls, standingGroups: keys.length === 0 ? [[]] : [] };
}

/** A call of one of the engine's own aggregates. */
export function ownCall(name: string, args: readonly Expression[], type: HiveType, filter?: Expression): AggregateCall {
  return { name, args, own: true, column: newColumn(`_${name}`, type), filter };
}

export function distinct(input: Plan): Aggregate {
  return aggregate(input, passThrough(columnsOf(input)));
}

/** Adds, as the last column, each row's number from 1 within its partition. */
export function numberRows(input: Plan, partitionBy: readonly Expression[], orderBy: readonly SortKey[] = []): Window {
  const frame = { unit: 'rows', start: Number.NEGATIVE_INFINITY, end: 0 } as const;
  const call = {
    name: 'row_number',
    args: [],
    own: true,
    column: newColumn('_row', INT),
    frame,
    distinct: false,
    ignoreNulls: false,
  };
  return { kind: 'window', input, partitionBy, orderBy, calls: [call] };
}
