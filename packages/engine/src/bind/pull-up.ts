// Most correlated subqueries use the outer query only in their WHERE. Those conditions can be lifted out to become the
// condition of a join, which then reads each side once.

import { assign, extend, filter, passThrough } from '../plan/build.js';
import { constant, type Expression, newColumn, operation, reference } from '../plan/expression.js';
import { columnsIn, conjuncts, idsOf, movable, nodesOf, test } from '../plan/expression-tools.js';
import { asJoinKey } from '../plan/join-keys.js';
import type { Aggregate, AggregateCall, Plan } from '../plan/plan.js';
import { columnsOf, expressionsOf, operatorsOf } from '../plan/plan-tools.js';

/** A subquery in a form that can be joined to the outer query. */
export interface Joinable {
  readonly right: Plan;
  readonly conditions: readonly Expression[];
  /** What is left to do to the joined rows. */
  finish?(joined: Plan): Plan;
}

type Ids = ReadonlySet<number>;

function mentions(expressions: readonly Expression[], outer: Ids): boolean {
  return columnsIn(expressions).some(({ id }) => outer.has(id));
}

export function isCorrelated(plan: Plan, outer: Ids): boolean {
  return mentions(operatorsOf(plan).flatMap(expressionsOf), outer);
}

/** Whether an operator can do without the outer query, and may be given rows that a lifted condition would have kept from it. */
function isIndifferent(plan: Plan, outer: Ids): boolean {
  const expressions = expressionsOf(plan);
  const isGuarded = nodesOf(expressions).some((node) => node.kind === 'call' && (node.foreign || node.volatile));
  return (
    !isGuarded && !mentions(expressions, outer) && (plan.kind !== 'aggregate' || plan.calls.every(({ own }) => own))
  );
}

/** Equalities pass an aggregate by becoming keys of it. */
function throughAggregate(plan: Aggregate, { right: input, conditions }: Joinable, outer: Ids): Joinable | undefined {
  const own = idsOf(columnsOf(input));
  const pairs = conditions.map((condition) => asJoinKey(condition, outer, own));
  if (!pairs.every((pair) => pair !== undefined)) return undefined;
  const keys = pairs.map(({ right }) => assign(right));
  return {
    right: { ...plan, input, keys: [...plan.keys, ...keys], standingGroups: [] },
    conditions: pairs.map(({ left, nullSafe }, i) => test(nullSafe ? '<=>' : '=', left, reference(keys[i].column))),
  };
}

/** Gives undefined if the outer query is used in a way that cannot be lifted. */
export function pullUp(plan: Plan, outer: Ids): Joinable | undefined {
  if (!isCorrelated(plan, outer)) return { right: plan, conditions: [] };
  if (plan.kind === 'filter') {
    const below = pullUp(plan.input, outer);
    if (below === undefined) return undefined;
    const all = [...below.conditions, ...conjuncts(plan.predicate)];
    const [kept, lifted] = movable(all, (part) => !mentions([part], outer));
    return { right: filter(below.right, kept), conditions: lifted };
  }
  if (!isIndifferent(plan, outer)) return undefined;
  if (plan.kind === 'join' && plan.type !== 'right' && plan.type !== 'full' && !isCorrelated(plan.right, outer)) {
    const below = pullUp(plan.left, outer);
    return below && { ...below, right: { ...plan, left: below.right } };
  }
  if (plan.kind === 'aggregate' && plan.standingGroups.length === 0) {
    const below = pullUp(plan.input, outer);
    return below && throughAggregate(plan, below, outer);
  }
  const below = plan.kind === 'project' ? pullUp(plan.input, outer) : undefined;
  if (plan.kind !== 'project' || below === undefined) return undefined;
  const [used, given] = [idsOf(columnsIn(below.conditions)), idsOf(columnsOf(plan))];
  const carried = columnsOf(below.right).filter(({ id }) => used.has(id) && !given.has(id));
  return {
    ...below,
    right: { ...plan, input: below.right, assignments: [...plan.assignments, ...passThrough(carried)] },
  };
}

/** A count of no rows is 0, where the join leaves NULL. The engine's other aggregates are NULL then too. */
function orZero(call: AggregateCall, padded: Expression): Expression {
  if (call.name !== 'count' && call.name !== 'SUM0') return padded;
  return operation('case', [test('isnull', padded), constant(0n, padded.type), padded], padded.type);
}

/** An aggregate with no GROUP BY has a row for every outer row, matched or not. Its select list is computed after the join. */
export function pullUpTotal(plan: Plan, outer: Ids): Joinable | undefined {
  if (plan.kind === 'project') {
    const below = pullUpTotal(plan.input, outer);
    const computed = plan.assignments.filter(({ column, value }) => value.kind !== 'column' || value.id !== column.id);
    return below && { ...below, finish: (joined) => extend(below.finish?.(joined) ?? joined, computed) };
  }
  if (plan.kind !== 'aggregate' || plan.keys.length > 0 || !isIndifferent(plan, outer)) return undefined;
  const below = pullUp(plan.input, outer);
  if (below === undefined || below.conditions.length === 0) return undefined;
  const calls = plan.calls.map((call) => ({ ...call, column: newColumn(call.name, call.column.type) }));
  const grouped = throughAggregate({ ...plan, calls }, below, outer);
  const results = plan.calls.map((call, i) => ({
    column: call.column,
    value: orZero(call, reference(calls[i].column)),
  }));
  return grouped && { ...grouped, finish: (joined) => extend(joined, results) };
}
