import type { Span } from '../../errors.js';
import type { Expression } from '../expression-syntax.js';
import { readType } from '../type.js';
import { call } from './call-node.js';
import { expression } from './expression.js';
import { singular } from './interval.js';
import { subquery } from './query.js';
import type { QueryCursor } from './query-cursor.js';

/** Reads what stands between a form's parentheses. `at` is the whole form. */
type Form = (cursor: QueryCursor, at: Span) => Expression;

const FORMS = new Map<string | undefined, Form>(Object.entries({ cast, extract, floor, trim }));

const FLOOR_UNITS = ['year', 'quarter', 'month', 'week', 'day', 'hour', 'minute', 'second'];
const EXTRACT_FUNCTIONS = new Map(Object.entries({ week: 'weekofyear', dow: 'dayofweek', dayofweek: 'dayofweek' }));
const TRIM_FUNCTIONS = { leading: 'ltrim', trailing: 'rtrim', both: 'trim' } as const;

/** The forms that look like calls but have keywords inside, or have no parentheses at all. */
export function specialForm(cursor: QueryCursor): Expression | undefined {
  const { at } = cursor;
  const keyword = cursor.keyword();
  const hasParentheses = cursor.keyword(1) === '(';
  if ((keyword === 'current_date' || keyword === 'current_timestamp') && !hasParentheses) {
    return call(keyword, [], cursor.next().at);
  }
  if (keyword === 'exists') {
    cursor.next();
    return { kind: 'exists', query: subquery(cursor), at: cursor.spanFrom(at) };
  }
  const form = hasParentheses && FORMS.get(keyword);
  if (!form) return undefined;
  cursor.next();
  const whole = cursor.spanThroughGroup(at);
  return cursor.parenthesised(() => form(cursor, whole));
}

function cast(cursor: QueryCursor, at: Span): Expression {
  const value = expression(cursor);
  cursor.expect('as');
  const type = readType(cursor);
  if (!cursor.accept('format')) return { kind: 'cast', value, type, at };
  const target: Expression = { kind: 'cast', value: { kind: 'literal', form: 'null', text: 'null', at }, type, at };
  const pattern: Expression = {
    kind: 'literal',
    form: 'string',
    at: cursor.at,
    text: cursor.string('a pattern in quotes'),
  };
  return call('cast_format', [value, target, pattern], at);
}

function extract(cursor: QueryCursor, at: Span): Expression {
  const unit = readUnit(cursor, [...FLOOR_UNITS, 'dow', 'dayofweek']);
  cursor.expect('from');
  return call(EXTRACT_FUNCTIONS.get(unit) ?? unit, [expression(cursor)], at);
}

function floor(cursor: QueryCursor, at: Span): Expression {
  const args = cursor.is(')') ? [] : cursor.commaList(() => expression(cursor));
  return call(cursor.accept('to') ? `floor_${readUnit(cursor, FLOOR_UNITS)}` : 'floor', args, at);
}

function trim(cursor: QueryCursor, at: Span): Expression {
  const side = cursor.acceptOneOf('leading', 'trailing', 'both');
  const first = cursor.is('from') || cursor.is(')') ? [] : cursor.commaList(() => expression(cursor));
  if (!side && !cursor.is('from')) return call('trim', first, at);
  cursor.expect('from');
  return call(TRIM_FUNCTIONS[side ?? 'both'], [expression(cursor), ...first], at);
}

function readUnit(cursor: QueryCursor, units: readonly string[]): string {
  const unit = singular(cursor.keyword()) ?? '';
  if (!units.includes(unit)) return cursor.expectOneOf(...units);
  cursor.next();
  return unit;
}
