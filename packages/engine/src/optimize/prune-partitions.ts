import { evaluatorOf } from '../execute/compile/evaluate.js';
import type { Functions } from '../execute/runtime.js';
import type { Expression } from '../plan/expression.js';
import { allOf, anyOf, columnsIn, idsOf, isVolatile, TRUE, usesOnly } from '../plan/expression-tools.js';
import { FILE_NAME_COLUMN, type Scan } from '../plan/plan.js';

/** A condition on `ids` alone that every row passing `predicate` also passes. */
function relaxed(predicate: Expression, ids: ReadonlySet<number>): Expression {
  if (usesOnly(predicate, ids) && !isVolatile(predicate)) return predicate;
  if (predicate.kind !== 'operation' || (predicate.name !== 'and' && predicate.name !== 'or')) return TRUE;
  return (predicate.name === 'and' ? allOf : anyOf)(predicate.args.map((arg) => relaxed(arg, ids)));
}

/** Drops the partitions whose values no row could pass the conditions with. */
export function prunePartitions(scan: Scan, predicates: readonly Expression[], functions: Functions): Scan {
  const columns = scan.picks
    .filter(({ column, index }) => index >= scan.stored.length && column.name !== FILE_NAME_COLUMN)
    .map(({ column }) => column);
  const condition = relaxed(allOf(predicates), idsOf(columns));
  if (scan.parts.length === 0 || columnsIn([condition]).length === 0) return scan;
  const passes = evaluatorOf(condition, columns, functions);
  const parts = scan.parts.filter(({ partitionValues }) => {
    try {
      return passes === undefined || passes(partitionValues) === true;
    } catch {
      // The filter itself will fail, if a row gets that far.
      return true;
    }
  });
  return { ...scan, parts };
}
