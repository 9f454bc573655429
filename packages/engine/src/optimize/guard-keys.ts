import { constant, type Expression, operation } from '../plan/expression.js';
import { allOf, idsOf, isVolatile, nodesOf, usesOnly } from '../plan/expression-tools.js';
import { asJoinKey } from '../plan/join-keys.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';

/**
 * A join works out its keys before its other conditions. So a key that calls a user's function is made NULL for rows
 * that fail the conditions on its own side that were written before it.
 */
export function guardKeys(predicates: readonly Expression[], left: Plan, right: Plan): Expression[] {
  const [leftIds, rightIds] = [left, right].map((side) => idsOf(columnsOf(side)));
  return predicates.map((predicate, position) => {
    if (predicate.kind !== 'operation' || !asJoinKey(predicate, leftIds, rightIds)) return predicate;
    const args = predicate.args.map((key) => {
      if (!nodesOf([key]).some((node) => node.kind === 'call' && node.foreign)) return key;
      const ids = usesOnly(key, leftIds) ? leftIds : rightIds;
      const guards = predicates.slice(0, position).filter((guard) => usesOnly(guard, ids) && !isVolatile(guard));
      return guards.length === 0 ? key : operation('case', [allOf(guards), key, constant(null, key.type)], key.type);
    });
    return { ...predicate, args };
  });
}
