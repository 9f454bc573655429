import type { HiveType, Value } from '@skep/core';
import { SkepError } from '../errors.js';
import type { Expression } from '../parse/expression-syntax.js';
import { bindCast } from './cast.js';
import { Pending } from './context.js';
import type { Environment } from './environment.js';
import { bindExpression } from './expression.js';
import { statementContext } from './query.js';
import { Scope } from './scope.js';

/** The value of an expression that names no column, such as that of a PARTITION clause. */
export function evaluateConstant(expression: Expression, type: HiveType, environment: Environment): Value {
  const context = statementContext(environment);
  const clause = { context, scope: new Scope([], undefined), name: 'a constant', pending: new Pending() };
  const bound = bindCast(bindExpression(expression, clause), type, expression.at, environment);
  if (bound.kind === 'constant') return bound.value;
  throw new SkepError('Expected a constant.', expression.at);
}
