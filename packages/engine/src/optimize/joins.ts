import { findOperator } from '../operators/index.js';
import { filter, keepColumns } from '../plan/build.js';
import type { Expression } from '../plan/expression.js';
import { allOf, conjuncts, idsOf, movable, usesOnly } from '../plan/expression-tools.js';
import { asJoinKey } from '../plan/join-keys.js';
import type { Join, Plan } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import { estimatedRows } from './estimate.js';
import { factored } from './factor.js';
import { guardKeys } from './guard-keys.js';

export type Push = (plan: Plan, predicates: readonly Expression[]) => Plan;

/** Sides are swapped only for a clear gain, so that rows mostly come out in the order that the query suggests. */
const CLEARLY_LARGER = 2;

function within(plan: Plan): (predicate: Expression) => boolean {
  const ids = idsOf(columnsOf(plan));
  return (predicate) => usesOnly(predicate, ids);
}

/** Whether an expression is NULL whenever all of these columns are. */
function needsAny(expression: Expression, ids: ReadonlySet<number>): boolean {
  if (expression.kind === 'column') return ids.has(expression.id);
  if (expression.kind !== 'operation' || findOperator(expression.name)?.compute === undefined) return false;
  return expression.args.some((arg) => needsAny(arg, ids));
}

/** An outer join whose padded rows would all be filtered out need not make them. */
function narrowedType({ type, left, right }: Join, predicates: readonly Expression[]): Join['type'] {
  if (type !== 'left' && type !== 'right' && type !== 'full') return type;
  const [needsLeft, needsRight] = [left, right].map((side) => {
    const ids = idsOf(columnsOf(side));
    return predicates.some((each) =>
      needsAny(each.kind === 'operation' && each.name === 'isnotnull' ? each.args[0] : each, ids),
    );
  });
  const [keepsLeft, keepsRight] = [type !== 'right' && !needsRight, type !== 'left' && !needsLeft];
  return keepsLeft ? (keepsRight ? 'full' : 'left') : keepsRight ? 'right' : 'inner';
}

/** The tables and conditions of a run of inner joins. */
function flatten(plan: Plan, tables: Plan[], conditions: Expression[]): void {
  if (plan.kind === 'join' && plan.type === 'inner') {
    flatten(plan.left, tables, conditions);
    flatten(plan.right, tables, conditions);
    conditions.push(...conjuncts(plan.condition).flatMap(factored));
  } else if (plan.kind === 'filter') {
    flatten(plan.input, tables, conditions);
    conditions.push(...conjuncts(plan.predicate).flatMap(factored));
  } else tables.push(plan);
}

/** Streams the largest table past hash tables of the others, always taking next one that an equality ties to the rest. */
function orderInnerJoins(join: Join, predicates: readonly Expression[], push: Push): Plan {
  const found: Plan[] = [];
  let open: Expression[] = [];
  flatten(join, found, open);
  open.push(...predicates);
  const take = (fits: (predicate: Expression) => boolean): Expression[] => {
    const [moved, kept] = movable(open, fits);
    open = kept;
    return moved;
  };
  const tables = found.map((table) => push(table, take(within(table))));
  const sizes = tables.map(estimatedRows);
  const largest = Math.max(...sizes);
  let [plan] = tables.splice(
    sizes.findIndex((size) => size * CLEARLY_LARGER >= largest),
    1,
  );
  while (tables.length > 0) {
    const leftIds = idsOf(columnsOf(plan));
    const keysTo = (table: Plan): Expression[] => {
      const rightIds = idsOf(columnsOf(table));
      return open.filter((predicate) => asJoinKey(predicate, leftIds, rightIds));
    };
    const [right] = tables.splice(
      Math.max(
        0,
        tables.findIndex((table) => keysTo(table).length > 0),
      ),
      1,
    );
    open = guardKeys(open, plan, right);
    const keys = keysTo(right);
    open = open.filter((predicate) => !keys.includes(predicate));
    const joined: Join = { kind: 'join', type: 'inner', left: plan, right, condition: allOf(keys) };
    plan = { ...joined, condition: allOf([...keys, ...take(within(joined))]) };
  }
  return filter(plan, open);
}

function pushIntoOuterJoin(join: Join, predicates: readonly Expression[], push: Push): Plan {
  if (join.type === 'right')
    return pushIntoOuterJoin({ ...join, type: 'left', left: join.right, right: join.left }, predicates, push);
  const on = conjuncts(join.condition).flatMap(factored);
  // Rows of a side that is kept whole can be filtered before the join only by WHERE, and of the other only by ON.
  const [toLeft, above] = join.type === 'full' ? [[], predicates] : movable(predicates, within(join.left));
  const [toRight, kept] = join.type === 'full' ? [[], on] : movable(on, within(join.right));
  const [left, right] = [push(join.left, toLeft), push(join.right, toRight)];
  const swap =
    (join.type === 'left' || join.type === 'full') && estimatedRows(right) > estimatedRows(left) * CLEARLY_LARGER;
  const sides = swap
    ? ({ type: join.type === 'left' ? 'right' : 'full', left: right, right: left } as const)
    : { left, right };
  return filter({ ...join, ...sides, condition: allOf(guardKeys(kept, left, right)) }, above);
}

export function pushIntoJoin(join: Join, predicates: readonly Expression[], push: Push): Plan {
  const narrowed = { ...join, type: narrowedType(join, predicates) };
  return keepColumns(
    (narrowed.type === 'inner' ? orderInnerJoins : pushIntoOuterJoin)(narrowed, predicates, push),
    columnsOf(join),
  );
}
