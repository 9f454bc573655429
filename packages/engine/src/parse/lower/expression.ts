import type { Expression, Name } from '../expression-syntax.js';
import { type Operator, type Piece, type Placeholder, placeholder } from '../fragment.js';
import { isName } from '../keywords.js';
import { missing, unexpected } from '../query-errors.js';
import { readExpression } from '../read-ast/expression.js';
import { operand } from './operand.js';
import { infixOperator, type OperatorRule, prefixOperator } from './operators.js';
import { groupOperators, LEVEL } from './precedence.js';
import { isSuffix, predicate } from './predicates.js';
import type { QueryCursor } from './query-cursor.js';

/** Lowers operands and operators for as long as they alternate, and has the grammar group them. */
export function expression(cursor: QueryCursor): Expression {
  const pieces: Piece[] = [];
  let previous: Operator | undefined;
  let inBetween = false;
  do {
    if (!previous || !isSuffix(previous)) lowerSignedOperand(cursor, pieces, previous);
    let next = acceptOperator(cursor, () => predicate(cursor) ?? infixOperator(cursor));
    if (inBetween && !(next && next.level > LEVEL.comparison)) {
      if (next?.sql !== 'AND') throw missingAnd(cursor, next);
      // This AND belongs to BETWEEN.
      [next, inBetween] = [{ ...next, level: LEVEL.comparison }, false];
    }
    if (next && previous && isSuffix(previous) && next.level >= previous.level) throw unexpected(next.token);
    if (next) pieces.push(next);
    inBetween ||= next?.sql === 'BETWEEN';
    previous = next;
  } while (previous);
  return pieces.length === 1 ? readExpression(pieces) : groupOperators(pieces);
}

/** An expression, or `*`, `t.*` or `db.t.*`. */
export function starOrExpression(cursor: QueryCursor): Expression {
  let ahead = 0;
  while (cursor.keyword(ahead + 1) === '.' && isName(cursor.tokens[cursor.position + ahead])) ahead += 2;
  if (cursor.keyword(ahead) !== '*') return expression(cursor);
  const { at } = cursor;
  const qualifier: Name[] = [];
  while (!cursor.accept('*')) {
    qualifier.push(cursor.name());
    cursor.expect('.');
  }
  return { kind: 'star', qualifier, at: cursor.spanFrom(at) };
}

/** Parses a nested expression on its own, as the grammar's time would grow steeply with depth. */
export function nested(cursor: QueryCursor, read = expression): Placeholder<'value'> {
  const start = cursor.position;
  return placeholder('value', read(cursor), cursor.tokens[start]);
}

function lowerSignedOperand(cursor: QueryCursor, pieces: Piece[], after: Operator | undefined): void {
  for (let outer = after; ; ) {
    const prefix = acceptOperator(cursor, () => prefixOperator(cursor));
    if (!prefix) break;
    if (outer && outer.level > prefix.level) {
      cursor.position--;
      throw missing(cursor, 'an expression');
    }
    pieces.push(prefix);
    outer = prefix;
  }
  for (const piece of operand(cursor)) pieces.push(piece);
}

function acceptOperator(cursor: QueryCursor, read: () => OperatorRule | undefined): Operator | undefined {
  const token = cursor.peek();
  const found = read();
  return token && found && { kind: 'operator', ...found, token, at: cursor.spanFrom(token.at) };
}

function missingAnd(cursor: QueryCursor, found: Operator | undefined): Error {
  if (found) cursor.position = cursor.tokens.indexOf(found.token);
  return cursor.expected('the AND of BETWEEN');
}
