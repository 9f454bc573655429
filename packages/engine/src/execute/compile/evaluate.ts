import type { Value } from '@skep/core';
import { exported } from '../../operators/long.js';
import { type Column, constant, type Expression } from '../../plan/expression.js';
import { argumentsOf } from '../../plan/expression-tools.js';
import type { Functions } from '../runtime.js';
import { newLoop } from './expression.js';

export type Evaluator = (row: readonly Value[]) => Value;

/** Compiles an expression over a row, for use while planning. Gives undefined if a function's set-up is asynchronous. */
export function evaluatorOf(
  expression: Expression,
  columns: readonly Column[],
  functions: Functions,
): Evaluator | undefined {
  const loop = newLoop(functions);
  for (const [i, column] of columns.entries()) loop.provide(column, () => loop.variable(`input[${i}]`));
  loop.line(`return ${loop.value(expression)};`);
  const compiled = loop.compile<Evaluator>();
  if (!(compiled instanceof Promise)) return compiled;
  // The query sets the function up again when it runs, and reports any failure then.
  compiled.catch(() => undefined);
  return undefined;
}

/** An operation or call whose arguments are constants, as a constant. Anything else stays as it is. */
export function folded(expression: Expression, functions: Functions): Expression {
  if (!('args' in expression) || (expression.kind === 'call' && expression.volatile)) return expression;
  if (!argumentsOf(expression).every((arg) => arg.kind === 'constant')) return expression;
  try {
    const evaluate = evaluatorOf(expression, [], functions);
    return evaluate === undefined ? expression : constant(exported(evaluate([]), expression.type), expression.type);
  } catch {
    // It may stand in a branch that no row takes. If one does, it fails then.
    return expression;
  }
}
