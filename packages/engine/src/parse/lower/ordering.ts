import type { OrderItem } from '../expression-syntax.js';
import type { Query } from '../query-syntax.js';
import { readOrder } from '../read-ast/select.js';
import { expression, nested } from './expression.js';
import type { QueryCursor } from './query-cursor.js';

const FOLLOWS_KEYS = new Set(') order sort rows range limit union intersect except minus'.split(' '));

/** What follows ORDER BY. The grammar lacks NULLS FIRST and NULLS LAST, so they are set aside and put back. */
export function orderItems(cursor: QueryCursor): OrderItem[] {
  const nulls: OrderItem['nulls'][] = [];
  const fragment = cursor.passList(() => {
    const [value, direction] = [nested(cursor), cursor.pass('asc', 'desc')];
    nulls.push(cursor.accept('nulls') ? cursor.expectOneOf('first', 'last') : undefined);
    return direction ? [value, direction] : [value];
  });
  return readOrder(fragment).map((item, index) => ({ ...item, nulls: nulls[index] }));
}

/** CLUSTER BY, or DISTRIBUTE BY and SORT BY, or some or none of them. */
export function distribution(cursor: QueryCursor): Pick<Query, 'distributeBy' | 'sortBy'> {
  if (clause(cursor, 'cluster')) {
    const distributeBy = partitionKeys(cursor);
    return { distributeBy, sortBy: distributeBy.map((value) => ({ value, descending: false })) };
  }
  return { distributeBy: clause(cursor, 'distribute') ? partitionKeys(cursor) : [], sortBy: sortItems(cursor) };
}

/** SORT BY, if it comes next. */
export function sortItems(cursor: QueryCursor): OrderItem[] {
  return clause(cursor, 'sort') ? maybeParenthesised(cursor, () => orderItems(cursor)) : [];
}

export function partitionKeys(cursor: QueryCursor): Query['distributeBy'] {
  return maybeParenthesised(cursor, () => cursor.commaList(() => expression(cursor)));
}

/** Reads `keyword BY`, if the keyword comes next. */
export function clause(cursor: QueryCursor, keyword: string): boolean {
  if (!cursor.accept(keyword)) return false;
  cursor.expect('by');
  return true;
}

/** Here `(a, b)` is two keys. After ORDER BY and GROUP BY it is one struct. */
function maybeParenthesised<Keys>(cursor: QueryCursor, read: () => Keys): Keys {
  if (!cursor.is('(') || cursor.isSubquery()) return read();
  const past = cursor.pastGroup();
  return !cursor.peek(past) || FOLLOWS_KEYS.has(cursor.keyword(past) ?? '') ? cursor.parenthesised(read) : read();
}
