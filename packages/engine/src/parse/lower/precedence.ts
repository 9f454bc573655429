import type { Expression } from '../expression-syntax.js';
import { type Fragment, type Piece, placeholder } from '../fragment.js';
import { checkTreeDepth } from '../limits.js';
import { readExpression } from '../read-ast/expression.js';

/** Hive's levels, loosest first. The grammar itself tells `+` from `*`, so they share one here. */
export const LEVEL = {
  or: 0,
  and: 1,
  not: 2,
  is: 3,
  equality: 4,
  comparison: 5,
  bitOr: 6,
  bitAnd: 7,
  concat: 8,
  arithmetic: 9,
  xor: 10,
  sign: 11,
} as const;

/**
 * Parses operands and operators with Hive's precedence.
 *
 * The grammar groups arithmetic correctly, and one level of comparison around it. It lacks Hive's other levels, and
 * reads `a = 1 OR f(x) AND b` as `(a = 1 OR f(x)) AND b`. So an operand that it could misplace is parsed first, on its
 * own, as if it stood in parentheses.
 */
export function groupOperators(fragment: Fragment): Expression {
  const loosest = fragment.reduce((level, piece) => Math.min(level, levelOf(piece)), LEVEL.sign as number);
  const isLogical = loosest <= LEVEL.and;
  const parts: Fragment[] = [];
  let start = 0;
  for (let end = 0; end <= fragment.length; end++) {
    if (end < fragment.length && levelOf(fragment[end]) !== loosest) continue;
    const operand = fragment.slice(start, end);
    const isSafe = !isLogical && operand.every(isArithmetic);
    parts.push(isSafe ? operand : [placeholder('value', groupOperators(operand), operand[0].token)]);
    parts.push(fragment.slice(end, end + 1));
    start = end + 1;
  }
  const lowered = parts.flat();
  // A run of ANDs or ORs makes one node. Any other operator adds a level, to the grammar's stack too.
  if (!isLogical) checkTreeDepth(lowered.filter((piece) => piece.kind === 'operator').length, fragment[0].token.at);
  return readExpression(lowered);
}

function levelOf(piece: Piece): number {
  return piece.kind === 'operator' ? piece.level : Number.POSITIVE_INFINITY;
}

function isArithmetic(piece: Piece): boolean {
  return levelOf(piece) === LEVEL.arithmetic || levelOf(piece) >= LEVEL.sign;
}
