import { toName } from '../cursor.js';
import type { Expression } from '../expression-syntax.js';
import { type Fragment, placeholder } from '../fragment.js';
import { isName } from '../keywords.js';
import { expectClose, missing } from '../query-errors.js';
import { readExpression } from '../read-ast/expression.js';
import { lowerCall } from './call.js';
import { call } from './call-node.js';
import { lowerCase } from './case.js';
import { expression } from './expression.js';
import { interval } from './interval.js';
import { literal, parameter } from './literals.js';
import { subquery } from './query.js';
import type { QueryCursor } from './query-cursor.js';
import { specialForm } from './special-forms.js';

/** Lowers one operand, with any `.field` and `[index]` after it. */
export function operand(cursor: QueryCursor): Fragment {
  const atom = lowerAtom(cursor);
  if (!isAccess(cursor)) return atom;
  let target = readExpression(atom);
  while (isAccess(cursor)) target = access(cursor, target);
  return [placeholder('value', target, atom[0].token)];
}

function lowerAtom(cursor: QueryCursor): Fragment {
  const token = cursor.peek();
  if (!token) throw missing(cursor, 'an expression');
  const value = interval(cursor) ?? literal(cursor) ?? parameter(cursor) ?? specialForm(cursor) ?? group(cursor);
  if (value) return [placeholder('value', value, token)];
  const lowered = lowerCase(cursor) ?? lowerCall(cursor);
  if (lowered) return lowered;
  if (!isName(token)) throw missing(cursor, 'an expression');
  return [placeholder('value', { kind: 'identifier', name: cursor.name(), at: token.at }, token)];
}

/** `(query)`, `(a)`, or `(a, b)`, which is a struct. */
function group(cursor: QueryCursor): Expression | undefined {
  if (cursor.keyword() !== '(') return undefined;
  const start = cursor.at;
  if (cursor.isSubquery()) return { kind: 'subquery', query: subquery(cursor), at: cursor.spanFrom(start) };
  const items = cursor.parenthesisedList(() => expression(cursor));
  const at = cursor.spanFrom(start);
  return items.length === 1 ? { ...items[0], at } : call('struct', items, at);
}

function isAccess(cursor: QueryCursor): boolean {
  const keyword = cursor.keyword();
  return keyword === '.' || keyword === '[';
}

function access(cursor: QueryCursor, target: Expression): Expression {
  if (cursor.next().text === '.') {
    // After a dot, even a keyword can only be a name.
    const name = cursor.peek()?.kind === 'word' ? toName(cursor.next()) : cursor.name('a name after the dot');
    return { kind: 'member', target, name, at: cursor.spanFrom(target.at) };
  }
  const index = expression(cursor);
  expectClose(cursor, ']');
  return call('index', [target, index], cursor.spanFrom(target.at));
}
