import type { Expression } from '../../plan/expression.js';
import type { Code, Loop } from './loop.js';

/** A condition that holds when none of the values is NULL. */
export function allPresent(values: readonly Code[]): Code {
  return values.map((value) => `${value} !== null`).join(' && ') || 'true';
}

/** The same for expressions, which it computes only if it must. */
export function noneIsNull(expressions: readonly Expression[], loop: Loop): Code {
  return expressions.map((expression) => `!(${loop.isNull(expression)})`).join(' && ') || 'true';
}

/** A variable that is NULL if any of `args`, the values of `expressions`, is, and otherwise what `compute` gives. */
export function unlessNull(
  expressions: readonly Expression[],
  args: readonly Code[],
  loop: Loop,
  compute: () => Code,
): Code {
  const doubtful = args.filter((_, i) => expressions[i].kind !== 'constant' || expressions[i].value === null);
  const result = loop.variable('null');
  loop.block(`if (${allPresent(doubtful)})`, () => loop.line(`${result} = ${compute()};`));
  return result;
}
