import { BIGINT, INT } from '@skep/core';
import { SkepError, type Span } from '../errors.js';
import type { Expression as Syntax } from '../parse/expression-syntax.js';
import type { GroupBy } from '../parse/query-syntax.js';
import { aggregate, assign, extend } from '../plan/build.js';
import { type Constant, constant, type Expression, newColumn, reference } from '../plan/expression.js';
import { fingerprint, idsOf, rewrite } from '../plan/expression-tools.js';
import type { Aggregate, Assignment, Plan } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import type { Pending } from './context.js';
import { aggregateWithDistinct } from './distinct-aggregates.js';
import { joinSubqueries } from './subquery-join.js';

/** A cube of 12 keys. Each set is one more copy of every row. */
const MAX_GROUPING_SETS = 4096;

export interface Grouping {
  readonly keys: readonly Expression[];
  /** For each grouping set, whether it has each key. Absent for a plain GROUP BY. */
  readonly sets?: readonly (readonly boolean[])[];
}

export interface Grouped {
  readonly plan: Plan;
  /** Rewrites an expression over the input's rows as one over the groups, or says why it cannot be. */
  regroup(expression: Expression): Expression;
}

export function bindGroupBy({ keys: listed, sets }: GroupBy, bindKey: (key: Syntax) => Expression, at: Span): Grouping {
  const explicit = typeof sets === 'object' ? sets.map((set) => set.map(bindKey)) : [];
  const unique = new Map([...listed.map(bindKey), ...explicit.flat()].map((key) => [fingerprint(key), key]));
  const keys = [...unique.values()];
  if (sets === undefined) return { keys };
  const count = sets === 'cube' ? 2 ** keys.length : sets === 'rollup' ? keys.length + 1 : explicit.length;
  if (count > MAX_GROUPING_SETS)
    throw new SkepError(`This makes ${count} grouping sets; the limit is ${MAX_GROUPING_SETS}.`, at);
  const has = (set: number, key: number): boolean => {
    if (sets === 'cube') return ((set >> (keys.length - 1 - key)) & 1) === 0;
    return sets === 'rollup'
      ? key < keys.length - set
      : explicit[set].some((each) => fingerprint(each) === fingerprint(keys[key]));
  };
  const all = Array.from({ length: count }, (_, set) => keys.map((_, key) => has(set, key)));
  return { keys, sets: [...new Map(all.map((set) => [set.join(), set])).values()] };
}

/** For each call of `grouping`, its value in a set: a bit a key, the first the highest, set where the key is absent. */
function groupingValues({ keys }: Grouping, set: readonly boolean[], pending: Pending): Constant[] {
  const prints = keys.map(fingerprint);
  return pending.groupings.map(({ args, at }) => {
    const indexes = args.length === 0 ? [...keys.keys()] : args.map((arg) => prints.indexOf(fingerprint(arg)));
    if (indexes.includes(-1)) throw new SkepError('The arguments of grouping() must be GROUP BY keys.', at);
    return constant(
      indexes.reduce((bits, index) => BigInt.asIntN(64, bits * 2n + (set[index] ? 0n : 1n)), 0n),
      BIGINT,
    );
  });
}

/** Repeats each row for each grouping set, with NULL for the keys that the set lacks. */
function expandSets(input: Plan, grouping: Grouping, pending: Pending): Omit<Aggregate, 'calls'> {
  const sets = grouping.sets ?? [grouping.keys.map(() => true)];
  const computed = grouping.keys.map((key) => assign(key));
  const variants = sets.map((set, index) => [
    ...computed.map(({ column }, i) => (set[i] ? reference(column) : constant(null, column.type))),
    ...groupingValues(grouping, set, pending),
    constant(index, INT),
  ]);
  const results = [
    ...computed.map(({ column }) => newColumn(column.name, column.type)),
    ...pending.groupings.map(({ column }) => column),
    newColumn('_set', INT),
  ];
  const columns = results.map(({ name, type }) => newColumn(name, type));
  return {
    kind: 'aggregate',
    input: { kind: 'expand', input: extend(input, computed), columns, variants },
    keys: results.map((column, i) => ({ column, value: reference(columns[i]) })),
    standingGroups: variants
      .filter((_, i) => !sets[i].includes(true))
      .map((variant) => (variant as Constant[]).map(({ value }) => value)),
  };
}

function regrouper(input: Plan, grouping: Grouping, keys: readonly Assignment[]): Grouped['regroup'] {
  const ungrouped = idsOf(columnsOf(input));
  const keyColumns = new Map(grouping.keys.map((key, i) => [fingerprint(key), keys[i].column]));
  return (expression) =>
    rewrite(expression, (node) => {
      // A constant inside a larger expression stays one: a function may insist on it.
      const replaceable = node.kind !== 'constant' || (node === expression && grouping.sets !== undefined);
      const column = replaceable ? keyColumns.get(fingerprint(node)) : undefined;
      if (column !== undefined) return reference(column);
      if (node.kind !== 'column' || !ungrouped.has(node.id)) return undefined;
      const advice = `Add it there, or wrap it in an aggregate such as max(${node.name}).`;
      throw new SkepError(`Column "${node.name}" is not in GROUP BY. ${advice}`, node.at);
    });
}

export function groupRows(source: Plan, grouping: Grouping, pending: Pending): Grouped {
  const calls = [...pending.aggregates.values()];
  const input = joinSubqueries(source, [...grouping.keys, ...calls.flatMap((call) => call.args)], pending);
  const groups =
    grouping.sets === undefined && pending.groupings.length === 0
      ? aggregate(
          input,
          grouping.keys.map((key) => assign(key)),
        )
      : expandSets(input, grouping, pending);
  return { plan: aggregateWithDistinct(groups, calls), regroup: regrouper(source, grouping, groups.keys) };
}
