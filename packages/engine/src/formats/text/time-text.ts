// Dates and timestamps as text files hold them.

import {
  HiveDate,
  isValidDate,
  Timestamp,
  type TimeZone,
  timestampReader,
  toEpochDay,
  ZonedTimestamp,
} from '@skep/core';
import { SkepError } from '../../errors.js';

/** Hive prints years past 9999 but cannot read them. We must read whatever we write. */
const FAR_DATE = /^([+-]\d{4,9})-(\d\d)-(\d\d)(?= |$)/;

function parseFarDate(text: string): HiveDate | null {
  const [year, month, day] = FAR_DATE.exec(text)?.slice(1).map(Number) ?? [];
  return year !== undefined && isValidDate(year, month, day) ? new HiveDate(toEpochDay(year, month, day)) : null;
}

export function parseDate(text: string): HiveDate | null {
  return HiveDate.parse(text) ?? parseFarDate(text);
}

function parseFarTimestamp(text: string): Timestamp | null {
  const date = parseFarDate(text);
  const time = date && Timestamp.parse(text.replace(FAR_DATE, '1970-01-01'));
  return date && time && Timestamp.at(date, time.seconds, time.nanos);
}

function parseTimestamp(text: string): Timestamp | null {
  return Timestamp.parse(text) ?? parseFarTimestamp(text);
}

/** Tries the patterns of `timestamp.formats`, and then the usual form. */
export function timestampParser(patterns?: readonly string[]): (text: string) => Timestamp | null {
  if (patterns === undefined) return parseTimestamp;
  try {
    const read = timestampReader(patterns);
    return (text) => read(text) ?? parseFarTimestamp(text);
  } catch (error) {
    throw new SkepError(`In 'timestamp.formats': ${(error as Error).message}`);
  }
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
