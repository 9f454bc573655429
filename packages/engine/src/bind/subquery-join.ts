import { BIGINT, BOOLEAN } from '@skep/core';
import { aggregate, extend, filter, keepColumns, ownCall, project } from '../plan/build.js';
import {
  type Column,
  constant,
  type Expression,
  newColumn,
  type Operation,
  operation,
  reference,
} from '../plan/expression.js';
import { allOf, anyOf, columnsIn, FALSE, movable, TRUE, test } from '../plan/expression-tools.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import type { Pending, PendingSubquery } from './context.js';
import { decorrelate } from './decorrelate.js';

/** Joins the pending subqueries that expressions mention onto a plan, so that it has their columns. */
export function joinSubqueries(input: Plan, expressions: readonly Expression[], pending: Pending): Plan {
  let plan = input;

  function join(
    type: 'mark' | 'single',
    subplan: Plan,
    { at }: PendingSubquery,
    mark?: Column,
    extra = TRUE as Expression,
  ): void {
    const { right, conditions } = decorrelate(subplan, input, at);
    plan = { kind: 'join', type, left: plan, right, condition: allOf([...conditions, extra]), mark, at };
  }

  /** `x op ANY (q)` is TRUE if some row says so, FALSE if all rows deny it, and otherwise NULL. */
  function joinAny(subquery: PendingSubquery, comparison: Operation, twoValued: boolean): void {
    const [value, converted] = comparison.args;
    joinAll([value]);
    const subject = { column: newColumn('_value', value.type), value };
    const item = { column: newColumn('_item', converted.type), value: converted };
    const [x, y] = [reference(subject.column), reference(item.column)];
    const items = project(subquery.plan, [item]);
    plan = extend(plan, [subject]);

    const [all, present] = [ownCall('count', [], BIGINT), ownCall('count', [y], BIGINT)];
    const [least, greatest] = [ownCall('min', [y], y.type), ownCall('max', [y], y.type)];
    let holds: Expression;
    if (comparison.name === '=') {
      holds = reference(newColumn('_found', BOOLEAN));
      join('mark', items, subquery, holds, test('=', x, y));
    } else {
      holds = anyOf([least, greatest].map(({ column }) => test(comparison.name, x, reference(column))));
    }
    if (!twoValued || comparison.name !== '=')
      join('single', aggregate(items, [], [all, present, least, greatest]), subquery);
    const empty = test('=', reference(all.column), constant(0n, BIGINT));
    const doubtful = anyOf([test('isnull', x), test('<', reference(present.column), reference(all.column))]);
    const exact = operation('case', [holds, TRUE, empty, FALSE, doubtful, constant(null, BOOLEAN), FALSE], BOOLEAN);
    plan = extend(plan, [{ column: subquery.column, value: twoValued ? holds : exact }]);
  }

  function joinAll(mentions: readonly Expression[]): void {
    for (const { id } of columnsIn(mentions)) {
      const subquery = pending.subqueries.get(id);
      if (subquery === undefined || columnsOf(plan).some((column) => column.id === id)) continue;
      const { use, column } = subquery;
      if (use.kind === 'any') joinAny(subquery, use.comparison as Operation, use.twoValued);
      else if (use.kind === 'exists') join('mark', subquery.plan, subquery, column);
      else
        join('single', project(subquery.plan, [{ column, value: reference(columnsOf(subquery.plan)[0]) }]), subquery);
    }
  }

  if (pending.subqueries.size > 0) joinAll(expressions);
  return plan;
}

export function hasSubquery(expression: Expression, pending: Pending): boolean {
  return pending.subqueries.size > 0 && columnsIn([expression]).some(({ id }) => pending.subqueries.has(id));
}

/** Plain conditions go first, so that a correlated subquery is worked out only for the rows that pass them. */
export function filterWithSubqueries(input: Plan, conditions: readonly Expression[], pending: Pending): Plan {
  if (!conditions.some((condition) => hasSubquery(condition, pending))) return filter(input, conditions);
  const [early, late] = movable(conditions, (condition) => !hasSubquery(condition, pending));
  return keepColumns(filter(joinSubqueries(filter(input, early), late, pending), late), columnsOf(input));
}
