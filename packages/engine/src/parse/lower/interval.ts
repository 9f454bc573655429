import type { Interval, IntervalUnit } from '../expression-syntax.js';
import type { Token } from '../token.js';
import { expression } from './expression.js';
import { literal } from './literals.js';
import type { QueryCursor } from './query-cursor.js';

const UNITS = ['year', 'month', 'day', 'hour', 'minute', 'second'] as const;

/** `INTERVAL '1' DAY` and `INTERVAL (n) DAY`; with a literal also `1 DAY` and `(1) DAY`, which are no aliases. */
export function interval(cursor: QueryCursor): Interval | undefined {
  const { at } = cursor;
  if (cursor.keyword() === 'interval') cursor.next();
  else if (!isBareInterval(cursor)) return undefined;
  const value = isAmount(cursor.peek())
    ? literal(cursor)
    : cursor.is('(') && cursor.parenthesised(() => expression(cursor));
  if (!value) throw cursor.expected('a number, a string or an expression in parentheses after INTERVAL');
  return { kind: 'interval', value, unit: readUnit(cursor), at: cursor.spanFrom(at) };
}

/** A unit's keyword without any plural S. */
export function singular(keyword: string | undefined): string | undefined {
  return keyword?.endsWith('s') ? keyword.slice(0, -1) : keyword;
}

function isBareInterval(cursor: QueryCursor): boolean {
  if (cursor.keyword() !== '(') return unitAt(cursor, 1) !== undefined && isAmount(cursor.peek());
  return cursor.keyword(2) === ')' && unitAt(cursor, 3) !== undefined && isAmount(cursor.peek(1));
}

function isAmount(token: Token | undefined): boolean {
  return token?.kind === 'string' || (token?.kind === 'number' && /[\d.]$/.test(token.text));
}

function unitAt(cursor: QueryCursor, ahead: number): IntervalUnit | undefined {
  const word = singular(cursor.keyword(ahead));
  return UNITS.find((unit) => unit === word);
}

function readUnit(cursor: QueryCursor): IntervalUnit {
  const unit = unitAt(cursor, 0);
  if (!unit) throw cursor.expected('YEAR, MONTH, DAY, HOUR, MINUTE or SECOND');
  const range = cursor.keyword(1) === 'to' ? `${unit} to ${unitAt(cursor, 2)}` : undefined;
  const isRange = range === 'year to month' || range === 'day to second';
  cursor.position += isRange ? 3 : 1;
  return isRange ? range : unit;
}
