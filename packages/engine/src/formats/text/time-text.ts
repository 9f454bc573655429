// Dates and timestamps as text files hold them.

import {
  compileTimePattern,
  HiveDate,
  isValidDate,
  parseEpochDay,
  parseNanos,
  SECONDS_PER_DAY,
  Timestamp,
  type TimeZone,
  toEpochDay,
  twoDigitsAt,
  ZonedTimestamp,
} from '@skep/core';
import { SkepError } from '../../errors.js';

/** Hive prints years past 9999 but cannot read them. We must read whatever we write. */
const FAR_DATE = /^([+-]\d{4,9})-(\d\d)-(\d\d)(?= |$)/;
const HAS_SECONDS = /\d:\d\d?:\d/;
const FRACTION = /^\.\d{1,9}$/;

function parseFarDate(text: string): HiveDate | null {
  const [year, month, day] = FAR_DATE.exec(text)?.slice(1).map(Number) ?? [];
  return year !== undefined && isValidDate(year, month, day) ? new HiveDate(toEpochDay(year, month, day)) : null;
}

export function parseDate(text: string): HiveDate | null {
  return HiveDate.parse(text) ?? parseFarDate(text);
}

/** `yyyy-MM-dd HH:mm:ss[.f]`, read in place. */
export function parseUsualTimestamp(text: string): Timestamp | null {
  if (text.length < 19 || (text[10] !== ' ' && text[10] !== 'T') || text[13] !== ':' || text[16] !== ':') return null;
  const day = parseEpochDay(text);
  const hour = twoDigitsAt(text, 11);
  const minute = twoDigitsAt(text, 14);
  const second = twoDigitsAt(text, 17);
  if (day === null || hour >>> 0 > 23 || minute >>> 0 > 59 || second >>> 0 > 59) return null;
  const seconds = day * SECONDS_PER_DAY + hour * 3600 + minute * 60 + second;
  if (text.length === 19) return new Timestamp(seconds);
  return FRACTION.test(text.slice(19)) ? new Timestamp(seconds, parseNanos(text.slice(20))) : null;
}

function parseFarTimestamp(text: string): Timestamp | null {
  const date = parseFarDate(text);
  const time = date && parseUsualTimestamp(text.replace(FAR_DATE, '1970-01-01'));
  return date && time && Timestamp.at(date, time.seconds, time.nanos);
}

/** Stricter than CAST, as in Hive: the time must be there, down to its seconds. */
export function parseTimestamp(text: string): Timestamp | null {
  return (
    parseUsualTimestamp(text) ?? (HAS_SECONDS.test(text) ? (Timestamp.parse(text) ?? parseFarTimestamp(text)) : null)
  );
}

type TimestampParser = (text: string) => Timestamp | null;

function parseMillis(text: string): Timestamp | null {
  return /^-?\d{1,15}(?:\.\d*)?$/.test(text) ? Timestamp.fromMillis(Number.parseInt(text, 10)) : null;
}

function patternParser(pattern: string): TimestampParser {
  if (pattern.toLowerCase() === 'millis') return parseMillis;
  try {
    const compiled = compileTimePattern(pattern, { dialect: 'file' });
    return (text) => {
      const parsed = compiled.parse(text);
      // Hive keeps only the milliseconds of what a pattern reads.
      return parsed && Timestamp.fromMillis(parsed.toMillis());
    };
  } catch (error) {
    throw new SkepError(`In 'timestamp.formats': ${(error as Error).message}`);
  }
}

/** Tries the patterns of `timestamp.formats`, and then the usual form. */
export function timestampParser(patterns: readonly string[] = []): TimestampParser {
  return patterns
    .map(patternParser)
    .reduceRight<TimestampParser>((next, parse) => (text) => parse(text) ?? next(text), parseTimestamp);
}

export function parseZonedTimestamp(text: string, zone: TimeZone): ZonedTimestamp | null {
  const instant = text.endsWith(' UTC') ? parseTimestamp(text.slice(0, -4)) : null;
  return instant === null ? ZonedTimestamp.parse(text, zone) : new ZonedTimestamp(instant, zone.id);
}

/** In the value's own zone, unless that would read as another instant, as in the hour when clocks go back. */
export function formatZonedTimestamp(value: ZonedTimestamp): string {
  const text = value.toString();
  return parseZonedTimestamp(text, value.zone)?.compare(value) === 0 ? text : `${value.instant} UTC`;
}
