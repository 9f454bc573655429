import type { Call, OrderItem } from '../expression-syntax.js';
import { type Fragment, placeholder, syntax } from '../fragment.js';
import { isName } from '../keywords.js';
import { unsupported } from '../syntax-error.js';
import { nested, starOrExpression } from './expression.js';
import { orderItems } from './ordering.js';
import type { QueryCursor } from './query-cursor.js';
import { window } from './window.js';

/** `f(DISTINCT a, b) IGNORE NULLS OVER w` becomes `p0(p1, p2)`: all but the arguments goes with the name. */
export function lowerCall(cursor: QueryCursor): Fragment | undefined {
  const token = cursor.peek();
  const name = functionName(cursor);
  if (!token || name === undefined) return undefined;
  const open = syntax('(', cursor.tokens[cursor.position]);
  const { args, distinct, ignoreNulls } = cursor.parenthesised(() => ({
    distinct: cursor.acceptOneOf('distinct', 'all') === 'distinct' || undefined,
    args: cursor.is(')') ? [] : cursor.passList(() => [nested(cursor, starOrExpression)]),
    ignoreNulls: nullTreatment(cursor),
  }));
  const close = syntax(')', cursor.tokens[cursor.position - 1]);
  if (cursor.is('filter ( where')) {
    throw unsupported('FILTER (WHERE ...)', cursor.at, 'Put the condition in the argument, as in sum(IF(c, x, NULL)).');
  }
  const callee: Omit<Call, 'args'> = {
    kind: 'call',
    name,
    distinct,
    ignoreNulls: ignoreNulls ?? nullTreatment(cursor),
    withinGroup: withinGroup(cursor),
    over: cursor.accept('over') ? window(cursor) : undefined,
    at: cursor.spanFrom(token.at),
  };
  return [placeholder('callee', callee, token), open, ...args, close];
}

/** `f` or `db.f`, if a parenthesis follows. */
function functionName(cursor: QueryCursor): string | undefined {
  const token = cursor.peek();
  // Hive has no LEFT or RIGHT function, but users may define them.
  if (!token || !(isName(token) || cursor.is('left (') || cursor.is('right ('))) return undefined;
  if (cursor.keyword(1) === '(') return cursor.next().text.toLowerCase();
  if (cursor.keyword(1) !== '.' || cursor.keyword(3) !== '(') return undefined;
  const database = cursor.name();
  cursor.expect('.');
  return `${database.text}.${cursor.name('a function name').text}`;
}

function nullTreatment(cursor: QueryCursor): boolean | undefined {
  const phrase = cursor.acceptOneOf('ignore nulls', 'respect nulls');
  return phrase && phrase === 'ignore nulls';
}

function withinGroup(cursor: QueryCursor): OrderItem[] | undefined {
  if (!cursor.is('within group (')) return undefined;
  cursor.expect('within group');
  return cursor.parenthesised(() => {
    cursor.expect('order by');
    return orderItems(cursor);
  });
}
