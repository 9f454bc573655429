import { BOOLEAN, type HiveType, isTextType } from '@skep/core';
import { SkepError } from '../errors.js';
import type { Exists, Quantified, ScalarSubquery } from '../parse/expression-syntax.js';
import { type Expression, newColumn, reference } from '../plan/expression.js';
import { isVolatile, test } from '../plan/expression-tools.js';
import { columnsOf } from '../plan/plan-tools.js';
import type { Clause, SubqueryUse } from './context.js';
import { applyOperator } from './operator.js';

const OPPOSITES = { '=': '<>', '<>': '=', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;

/** Binds a subquery, and gives the column that will hold its result once it is joined in. */
export function bindSubquery(
  syntax: ScalarSubquery | Exists | Quantified,
  clause: Clause,
  atTopOfCondition = false,
): Expression {
  const { context, scope, pending } = clause;
  const { at } = syntax;
  const plan = context.bindQuery(syntax.query, { ...context, outer: scope, outerClause: clause });
  const result = (use: SubqueryUse, type: HiveType): Expression => {
    const column = newColumn('_subquery', type);
    pending.subqueries.set(column.id, { column, plan, use, at });
    return reference(column, at);
  };
  if (syntax.kind === 'exists') return result({ kind: 'exists' }, BOOLEAN);

  const columns = columnsOf(plan);
  if (columns.length !== 1) throw new SkepError(`This subquery must give one column, but gives ${columns.length}.`, at);
  if (syntax.kind === 'subquery') return result({ kind: 'scalar' }, columns[0].type);

  // x > ALL (q) is NOT (x <= ANY (q)).
  const any = syntax.quantifier === 'any';
  const operands = [context.bindExpression(syntax.value, clause), reference(columns[0])];
  const operator = any ? syntax.operator : OPPOSITES[syntax.operator];
  const comparison = applyOperator(operator, operands, at, context.environment);
  const [value] = operands;
  const text = operator === '=' && isTextType(value.type) && !isVolatile(value) ? value : undefined;
  const found = result({ kind: 'any', comparison, text, twoValued: any && atTopOfCondition }, BOOLEAN);
  return any ? found : test('not', found);
}
