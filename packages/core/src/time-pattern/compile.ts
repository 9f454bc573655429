import { TimeZone } from '../values/time-zone.js';
import { Timestamp } from '../values/timestamp.js';
import { type Calendar, GREGORIAN, HYBRID } from './calendars.js';
import { datetimeElements } from './datetime-letters.js';
import { type Element, NO_MATCH, sequence } from './element.js';
import { Moment, Parsed } from './fields.js';
import { FixedLayout } from './fixed-layout.js';
import { lex, TimePatternError } from './lex.js';
import { type ResolverStyle, resolveDatetime, resolvePartial } from './resolve-datetime.js';
import { resolveSimple, simpleOffsetAt } from './resolve-simple.js';
import { simpleElements } from './simple-letters.js';

const MAX_PATTERN_LENGTH = 1000;

/** A compiled Java date pattern. An instant is given as the Timestamp that it is in UTC, which is the default zone. */
export interface TimePattern {
  format(instant: Timestamp, zone?: TimeZone): string;
  /** The instant that a text names, read in `zone` unless it has one of its own. NULL if it does not match. */
  parse(text: string, zone?: TimeZone): Timestamp | null;
  /** Whether it has `Y`, the year of the week, but no week: almost always a slip for `y`. */
  readonly hasLoneWeekYear: boolean;
}

export type TimePatternOptions =
  /** java.time's DateTimeFormatter, as Hive's functions use it. */
  | { readonly dialect?: 'datetime'; readonly resolverStyle?: ResolverStyle }
  /** The same as Hive reads files with it: case counts, and missing fields are those of 1970-01-01 00:00:00. */
  | { readonly dialect: 'file' }
  /** SimpleDateFormat. `now` places years of two digits. */
  | { readonly dialect: 'simple'; readonly now: Timestamp; readonly calendar?: Calendar };

interface Dialect {
  readonly elements: readonly Element[];
  readonly calendar: Calendar;
  /** Whether `parse` may stop before the end of the text. */
  readonly takesPrefix: boolean;
  /** Whether a well-formed text in a FixedLayout means just what it says, by `TimeZone.toInstant`. */
  readonly readsPlainly: boolean;
  offsetAt(zone: TimeZone, instant: number): number;
  resolve(parsed: Parsed): Timestamp | null;
}

function dialectOf(pattern: string, options: TimePatternOptions): Dialect {
  if (options.dialect === 'simple') {
    const { now, calendar = HYBRID } = options;
    return {
      elements: simpleElements(pattern),
      calendar,
      takesPrefix: true,
      readsPlainly: false,
      offsetAt: simpleOffsetAt,
      resolve: (parsed) => resolveSimple(parsed, calendar, now),
    };
  }
  const style = options.dialect === 'file' ? undefined : (options.resolverStyle ?? 'smart');
  return {
    elements: datetimeElements(pattern, style !== undefined),
    calendar: GREGORIAN,
    takesPrefix: false,
    readsPlainly: style !== 'strict',
    offsetAt: (zone, instant) => zone.offsetAt(instant),
    resolve: style === undefined ? resolvePartial : (parsed) => resolveDatetime(parsed, style),
  };
}

/** Compiles a pattern such as `yyyy-MM-dd HH:mm:ss`, or throws a TimePatternError. */
export function compileTimePattern(pattern: string, options: TimePatternOptions = {}): TimePattern {
  if (pattern.length > MAX_PATTERN_LENGTH) {
    throw new TimePatternError(`${pattern.slice(0, 20)}...`, `it is longer than ${MAX_PATTERN_LENGTH} characters`);
  }
  const { elements, calendar, takesPrefix, readsPlainly, offsetAt, resolve } = dialectOf(pattern, options);
  const whole = sequence(elements);
  const layout = FixedLayout.of(elements);
  const utc = TimeZone.of('UTC');
  const parsed = new Parsed(utc);
  const letters = new Set(lex(pattern).map((token) => token.kind === 'letters' && token.letter));
  return {
    hasLoneWeekYear: letters.has('Y') && !letters.has('w'),
    format({ seconds, nanos }, zone = utc) {
      const offset = offsetAt(zone, seconds);
      return layout?.format(seconds + offset) ?? whole.format(new Moment(seconds, nanos, offset, zone, calendar));
    },
    parse(text, zone = utc) {
      const local = readsPlainly ? layout?.parse(text) : undefined;
      if (local !== undefined) return zone.toInstant(new Timestamp(local));
      parsed.clear(zone);
      const end = whole.parse(text, 0, parsed);
      return end === NO_MATCH || (takesPrefix ? end === 0 : end < text.length) ? null : resolve(parsed);
    },
  };
}
