import type { Expression } from '../plan/expression.js';
import { columnsIn, fingerprint, idsOf } from '../plan/expression-tools.js';
import type { Plan, Window } from '../plan/plan.js';
import { expressionsOf, mapExpressions } from '../plan/plan-tools.js';
import type { Pending, PendingWindow } from './context.js';
import { joinSubqueries } from './subquery-join.js';

export function windowOrdering({ partitionBy, orderBy }: PendingWindow): string {
  return JSON.stringify([
    partitionBy.map(fingerprint),
    orderBy.map((key) => [fingerprint(key.value), key.descending, key.nullsFirst]),
  ]);
}

/** Places the pending window functions. Those with the same partitions and order share one operator, and one sort. */
export function addWindows(input: Plan, pending: Pending, regroup: (expression: Expression) => Expression): Plan {
  let plan = input;
  let waiting = [...pending.windows.values()];
  while (waiting.length > 0) {
    // One whose arguments hold another window function has to wait for that one.
    const unfinished = idsOf(waiting.map(({ call }) => call.column));
    const isReady = ({ call }: PendingWindow): boolean => !columnsIn(call.args).some(({ id }) => unfinished.has(id));
    const [{ partitionBy, orderBy }] = waiting;
    const together = waiting.filter(
      (window) => windowOrdering(window) === windowOrdering(waiting[0]) && isReady(window),
    );
    const unplaced: Window = {
      kind: 'window',
      input: plan,
      partitionBy,
      orderBy,
      calls: together.map(({ call }) => call),
    };
    const window = mapExpressions(unplaced, regroup) as Window;
    plan = { ...window, input: joinSubqueries(plan, expressionsOf(window), pending) };
    waiting = waiting.filter((each) => !together.includes(each));
  }
  return plan;
}
