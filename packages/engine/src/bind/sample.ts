import { INT } from '@skep/core';
import type { Sample } from '../parse/query-syntax.js';
import { filter } from '../plan/build.js';
import { constant, type Expression } from '../plan/expression.js';
import type { Plan } from '../plan/plan.js';
import { Pending, type QueryContext } from './context.js';
import { applyOperator } from './operator.js';
import { type Relation, Scope } from './scope.js';
import { joinSubqueries } from './subquery-join.js';

const LARGEST_INT = 2 ** 31 - 1;

/** TABLESAMPLE: the first rows, or those that Hive's bucketing would put into one bucket. */
export function sampled({ plan, entries }: Relation, sample: Sample, context: QueryContext): Plan {
  if (sample.kind === 'rows') return { kind: 'limit', input: plan, offset: 0, count: sample.count };
  const { bucket, outOf, keys, at } = sample;
  const clause = { context, scope: new Scope(entries), name: 'TABLESAMPLE', pending: new Pending() };
  const apply = (name: string, left: Expression, right: number): Expression =>
    applyOperator(name, [left, constant(right, INT)], at, context.environment);
  const hash = context.bindExpression({ kind: 'call', name: 'murmur_hash', args: keys, at }, clause);
  return filter(joinSubqueries(plan, [hash], clause.pending), [
    apply('=', apply('%', apply('&', hash, LARGEST_INT), outOf), bucket - 1),
  ]);
}
