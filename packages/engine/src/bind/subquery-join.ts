import { BIGINT, BOOLEAN, INT } from '@skep/core';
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
import { allOf, anyOf, columnsIn, FALSE, idsOf, isVolatile, movable, TRUE, test } from '../plan/expression-tools.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf, operatorsOf } from '../plan/plan-tools.js';
import type { Pending, PendingSubquery } from './context.js';
import { decorrelate } from './decorrelate.js';
import { pullUp, pullUpTotal } from './pull-up.js';

/** NOT IN reads its subquery twice, to look values up and to look for NULLs. Nested, that would double at each level. */
const MAX_COPIED_OPERATORS = 100;

/** The slower way to ANY, which reads its subquery once: the greatest of all verdicts, where FALSE < NULL < TRUE. */
function comparedWithEach({ plan, column }: PendingSubquery, comparison: Operation, text?: Expression): Plan {
  const isDoubtful = anyOf(
    [text ?? comparison.args[0], reference(columnsOf(plan)[0])].map((side) => test('isnull', side)),
  );
  const [no, unknown, yes] = [0, 1, 2].map((rank) => constant(rank, INT));
  const best = ownCall('max', [operation('case', [comparison, yes, isDoubtful, unknown, no], INT)], INT);
  const is = (verdict: Expression): Expression => test('=', reference(best.column), verdict);
  const value = operation('case', [is(yes), TRUE, is(unknown), constant(null, BOOLEAN), FALSE], BOOLEAN);
  return project(aggregate(plan, [], [best]), [{ column, value }]);
}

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
    const outer = idsOf(columnsOf(input));
    const { right, conditions, finish } =
      pullUp(subplan, outer) ??
      (type === 'single' ? pullUpTotal(subplan, outer) : undefined) ??
      decorrelate(subplan, input, at);
    plan = { kind: 'join', type, left: plan, right, condition: allOf([...conditions, extra]), mark, at };
    plan = finish?.(plan) ?? plan;
  }

  /** `x op ANY (q)` is TRUE if some row says so, FALSE if all rows deny it, and otherwise NULL. */
  function joinAny(subquery: PendingSubquery, comparison: Operation, twoValued: boolean, text?: Expression): void {
    const [value, converted] = comparison.args;
    const readsTwice = comparison.name === '=' && !twoValued;
    const isPlain = !isVolatile(value) && !hasSubquery(value, pending);
    if (readsTwice && isPlain && operatorsOf(subquery.plan).length > MAX_COPIED_OPERATORS) {
      join('single', comparedWithEach(subquery, comparison, text), subquery);
      return;
    }
    joinAll([value]);
    const subject = { column: newColumn('_value', value.type), value };
    const item = { column: newColumn('_item', converted.type), value: converted };
    const [x, y] = [reference(subject.column), reference(item.column)];
    // In Hive a text that is no number equals none, and leaves no doubt as a NULL would.
    const unconverted = reference(columnsOf(subquery.plan)[0]);
    const source = { column: newColumn('_source', unconverted.type), value: unconverted };
    const items = project(subquery.plan, [item, source]);
    plan = extend(plan, [subject]);

    const [all, present] = [
      ownCall('count', [], BIGINT),
      ownCall('count', [comparison.name === '=' ? reference(source.column) : y], BIGINT),
    ];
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
    const doubtful = anyOf([test('isnull', text ?? x), test('<', reference(present.column), reference(all.column))]);
    const exact = operation('case', [holds, TRUE, empty, FALSE, doubtful, constant(null, BOOLEAN), FALSE], BOOLEAN);
    plan = extend(plan, [{ column: subquery.column, value: twoValued ? holds : exact }]);
  }

  function joinAll(mentions: readonly Expression[]): void {
    for (const { id } of columnsIn(mentions)) {
      const subquery = pending.subqueries.get(id);
      if (subquery === undefined || columnsOf(plan).some((column) => column.id === id)) continue;
      const { use, column } = subquery;
      if (use.kind === 'any') joinAny(subquery, use.comparison as Operation, use.twoValued, use.text);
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
