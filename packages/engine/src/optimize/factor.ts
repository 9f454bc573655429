import type { Expression } from '../plan/expression.js';
import { allOf, anyOf, conjuncts, fingerprint, movable, operandsOf } from '../plan/expression-tools.js';

/** The parts of a condition, with `(a AND b) OR (a AND c)` as `a` and `b OR c`: `a` may be the key of a join. */
export function factored(predicate: Expression): Expression[] {
  const branches = operandsOf('or', predicate).map(conjuncts);
  if (branches.length === 1) return branches[0];
  const prints = branches.map((branch) => new Set(branch.map(fingerprint)));
  const [common] = movable(branches[0], (part) => prints.every((branch) => branch.has(fingerprint(part))));
  if (common.length === 0) return [predicate];
  const shared = new Set(common.map(fingerprint));
  return [...common, anyOf(branches.map((branch) => allOf(branch.filter((part) => !shared.has(fingerprint(part))))))];
}
