import { SkepError } from '../../errors.js';
import type { Frame, Window } from '../expression-syntax.js';
import { isName } from '../keywords.js';
import type { Select } from '../query-syntax.js';
import { clause, distribution, orderItems, partitionKeys, sortItems } from './ordering.js';
import type { QueryCursor } from './query-cursor.js';

/** What follows OVER: a window's name, or a window in parentheses. */
export function window(cursor: QueryCursor): Window {
  if (!cursor.is('('))
    return { base: cursor.name('a window in parentheses, or its name'), partitionBy: [], orderBy: [] };
  return cursor.parenthesised(() => {
    const base = startsWithName(cursor) ? cursor.name() : undefined;
    const { distributeBy, sortBy } = clause(cursor, 'partition')
      ? { distributeBy: partitionKeys(cursor), sortBy: sortItems(cursor) }
      : distribution(cursor);
    const orderBy = sortBy.length === 0 && clause(cursor, 'order') ? orderItems(cursor) : sortBy;
    return { base, partitionBy: distributeBy, orderBy, frame: frame(cursor) };
  });
}

/** `WINDOW w AS (...), ...`, if it comes next. */
export function namedWindows(cursor: QueryCursor): Select['windows'] {
  if (!cursor.accept('window')) return [];
  return cursor.commaList(() => {
    const name = cursor.name("a window's name");
    cursor.expect('as');
    return { name, window: window(cursor) };
  });
}

function startsWithName(cursor: QueryCursor): boolean {
  const token = cursor.peek();
  return (
    token !== undefined && isName(token) && cursor.keyword(1) !== 'by' && !cursor.is('rows') && !cursor.is('range')
  );
}

function frame(cursor: QueryCursor): Frame | undefined {
  const { at } = cursor;
  const unit = cursor.acceptOneOf('rows', 'range');
  if (!unit) return undefined;
  const isBetween = cursor.accept('between');
  const start = bound(cursor);
  if (isBetween) cursor.expect('and');
  const end = isBetween ? bound(cursor) : 0;
  if (start > end || start === Number.POSITIVE_INFINITY || end === Number.NEGATIVE_INFINITY) {
    throw new SkepError(
      'This frame starts after it ends. Write BETWEEN the earlier bound AND the later one.',
      cursor.spanFrom(at),
    );
  }
  return { unit, start, end };
}

function bound(cursor: QueryCursor): number {
  if (cursor.accept('current')) {
    cursor.expect('row');
    return 0;
  }
  const distance = cursor.accept('unbounded')
    ? Number.POSITIVE_INFINITY
    : cursor.integer('UNBOUNDED, CURRENT ROW or a whole number');
  // Unlike -distance, this is never -0.
  return cursor.expectOneOf('preceding', 'following') === 'preceding' ? 0 - distance : distance;
}
