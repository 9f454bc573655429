// DISTINCT needs no machinery of its own: a first aggregation groups by the arguments too, which leaves each value once
// a group, and a second aggregates what is left.

import { INT, type Value } from '@skep/core';
import { assign } from '../plan/build.js';
import {
  type ColumnReference,
  constant,
  type Expression,
  newColumn,
  reference,
  references,
} from '../plan/expression.js';
import { fingerprint, test } from '../plan/expression-tools.js';
import type { Aggregate, AggregateCall, Assignment } from '../plan/plan.js';
import type { PendingAggregate } from './context.js';

type Groups = Omit<Aggregate, 'calls'>;

/** The aggregates whose results for parts of a group give the whole's, and what combines them. */
const COMBINERS: ReadonlyMap<string, string> = new Map([
  ['count', 'SUM0'],
  ['sum', 'sum'],
  ['min', 'min'],
  ['max', 'max'],
]);

/** Constants stay where they are, since a function may insist on them. */
function varying({ args }: AggregateCall): Expression[] {
  return args.filter((arg) => arg.kind !== 'constant');
}

function signature(call: AggregateCall): string {
  return JSON.stringify(varying(call).map(fingerprint));
}

function over(call: AggregateCall, values: readonly Assignment[], filter?: Expression): AggregateCall {
  const columns = references(values.map(({ column }) => column));
  return {
    ...call,
    args: call.args.map((arg) => (arg.kind === 'constant' ? arg : (columns.shift() as Expression))),
    filter,
  };
}

function twoLevels(
  groups: Groups,
  first: Pick<Aggregate, 'input' | 'keys' | 'calls' | 'standingGroups'>,
  second: (partials: readonly Expression[]) => AggregateCall[],
): Aggregate {
  const keys = groups.keys.map(({ value }) => assign(value));
  const calls = first.calls.map((call) => ({ ...call, column: newColumn(call.name, call.column.type) }));
  return {
    ...groups,
    input: { kind: 'aggregate', ...first, keys: [...keys, ...first.keys], calls },
    keys: groups.keys.map(({ column }, i) => ({ column, value: reference(keys[i].column) })),
    calls: second(references(calls.map(({ column }) => column))),
  };
}

/** With one list of distinct arguments, and other aggregates that can be combined from parts, no row is repeated. */
function byCombining(groups: Groups, plain: readonly AggregateCall[], distinct: readonly AggregateCall[]): Aggregate {
  const values = varying(distinct[0]).map((arg) => assign(arg));
  const keys = values.length > 0 ? values : [assign(constant(0, INT))];
  return twoLevels(groups, { input: groups.input, keys, calls: plain, standingGroups: [] }, (partials) => [
    ...plain.map((call, i) => ({ ...call, name: COMBINERS.get(call.name) as string, args: [partials[i]] })),
    ...distinct.map((call) => over(call, values)),
  ]);
}

/** Otherwise each row is repeated: copy 0 for the plain aggregates, and one more for each list of distinct arguments. */
function byExpanding(groups: Groups, plain: readonly AggregateCall[], distinct: readonly AggregateCall[]): Aggregate {
  const lists = new Map(distinct.map((call) => [signature(call), varying(call)]));
  const slots = [...lists.values()].map((args) =>
    args.map(({ type }) => assign(reference(newColumn('_distinct', type)))),
  );
  const copy = assign(reference(newColumn('_copy', INT)));
  const keys = [copy, ...slots.flat()];
  const variant = (index: number): Expression[] => [
    constant(index, INT),
    ...[...lists.values()].flatMap((args, i) => args.map((arg) => (i + 1 === index ? arg : constant(null, arg.type)))),
  ];
  const variants = Array.from({ length: lists.size + 1 }, (_, index) => variant(index)).slice(
    plain.length === 0 ? 1 : 0,
  );
  const isCopy = (column: Expression, index: number): Expression => test('=', column, constant(index, INT));
  const first = {
    input: {
      kind: 'expand',
      input: groups.input,
      columns: keys.map(({ value }) => value as ColumnReference),
      variants,
    } as const,
    keys,
    calls: plain.map((call) => ({ ...call, filter: isCopy(copy.value, 0) })),
    standingGroups: groups.standingGroups.map((group): Value[] => [...group, 0, ...slots.flat().map(() => null)]),
  };
  return twoLevels(groups, first, (partials) => [
    ...plain.map((call, i) => ({
      name: 'max',
      own: true,
      column: call.column,
      args: [partials[i]],
      filter: isCopy(reference(copy.column), 0),
    })),
    ...distinct.map((call) => {
      const index = [...lists.keys()].indexOf(signature(call));
      return over(call, slots[index], isCopy(reference(copy.column), index + 1));
    }),
  ]);
}

export function aggregateWithDistinct(groups: Groups, calls: readonly PendingAggregate[]): Aggregate {
  const [plain, distinct] = [false, true].map((wanted) => calls.filter((call) => call.distinct === wanted));
  if (distinct.length === 0) return { ...groups, calls };
  const combinable = plain.every(({ name, own }) => own && COMBINERS.has(name));
  return (combinable && new Set(distinct.map(signature)).size === 1 ? byCombining : byExpanding)(
    groups,
    plain,
    distinct,
  );
}
