import type { Expression } from './expression.js';
import { columnsIn, conjuncts, idsOf, usesOnly } from './expression-tools.js';
import type { Join } from './plan.js';
import { columnsOf } from './plan-tools.js';

export interface JoinKey {
  readonly left: Expression;
  readonly right: Expression;
  /** NULL matches NULL. */
  readonly nullSafe: boolean;
}

/** A condition as a key of a hash join, if it equates something of one side with something of the other. */
export function asJoinKey(
  predicate: Expression,
  leftIds: ReadonlySet<number>,
  rightIds: ReadonlySet<number>,
): JoinKey | undefined {
  if (predicate.kind !== 'operation' || (predicate.name !== '=' && predicate.name !== '<=>')) return undefined;
  if (predicate.args.some((arg) => columnsIn([arg]).length === 0)) return undefined;
  const [left, right] = usesOnly(predicate.args[0], leftIds) ? predicate.args : predicate.args.toReversed();
  return usesOnly(left, leftIds) && usesOnly(right, rightIds)
    ? { left, right, nullSafe: predicate.name === '<=>' }
    : undefined;
}

/** A join's condition as the keys of its hash table, and what is left to test for each pair that they find. */
export function splitCondition({ left, right, condition }: Join): { keys: JoinKey[]; residual: Expression[] } {
  const [leftIds, rightIds] = [left, right].map((side) => idsOf(columnsOf(side)));
  const parts = conjuncts(condition);
  const keys = parts.map((part) => asJoinKey(part, leftIds, rightIds));
  return { keys: keys.filter((key) => key !== undefined), residual: parts.filter((_, i) => keys[i] === undefined) };
}
