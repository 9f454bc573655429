import { SkepError, type Span } from '../errors.js';
import { folded } from '../execute/compile/evaluate.js';
import { findOperator } from '../operators/index.js';
import type { Documented, Operator } from '../operators/operator.js';
import type { Expression } from '../plan/expression.js';
import type { Environment } from './environment.js';

export function checkArity(name: string, { usage, arity }: Documented, count: number, at: Span): void {
  if (arity === undefined || (count >= arity[0] && count <= arity[1])) return;
  throw new SkepError(`${name} cannot take ${count} argument${count === 1 ? '' : 's'}. Write it as ${usage}.`, at);
}

export function applyOperator(
  name: string,
  args: readonly Expression[],
  at: Span,
  environment: Environment,
): Expression {
  const operator = findOperator(name) as Required<Operator>;
  checkArity(name, operator, args.length, at);
  const applied = operator.bind(args, { name, at, environment });
  if (!('args' in applied) || args.some((arg) => arg.kind !== 'constant')) return applied;
  return foldedThroughout(applied, environment);
}

/** An operator may become several operations, as BETWEEN does. */
export function foldedThroughout(expression: Expression, environment: Environment): Expression {
  if (!('args' in expression)) return expression;
  return folded({ ...expression, args: expression.args.map((arg) => foldedThroughout(arg, environment)) }, environment);
}
