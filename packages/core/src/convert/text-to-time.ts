import { HiveDate } from '../values/date.js';
import { javaTrim } from '../values/text.js';
import { systemZoneId, TimeZone } from '../values/time-zone.js';
import { Timestamp } from '../values/timestamp.js';
import { parseZonedTime } from '../values/zoned-timestamp.js';

const DATE_LENGTH = 'yyyy-MM-dd'.length;
const PAST_NANOS = /(?<=\.\d{9})\d+/;
const TIME_ALONE = /^\d\d:\d\d/;

function midnightOf(text: string): Timestamp | null {
  const date = HiveDate.parse(text);
  return date && Timestamp.at(date);
}

function parseUnusual(input: string): Timestamp | null {
  const text = javaTrim(input).replace(PAST_NANOS, '');
  if (TIME_ALONE.test(text)) {
    const today = TimeZone.of(systemZoneId()).toLocal(Timestamp.fromMillis(Date.now())).date;
    return Timestamp.parse(`${today.toString()}T${text}`);
  }
  const zoned = parseZonedTime(text);
  return Timestamp.parse(text) ?? (zoned?.zone ? zoned.local : midnightOf(text));
}

/**
 * CAST from a text. As in Hive, a zone after the time is dropped, a time alone is today's, and a date followed by
 * anything else is that day's midnight, even `2024-02-29 13:05` and `2024-02-29T13:05:00Z`.
 */
export function textToTimestamp(text: string): Timestamp | null {
  return (text.length === DATE_LENGTH ? midnightOf(text) : Timestamp.parse(text)) ?? parseUnusual(text);
}

/** CAST from a text: the date that it starts with, or else the date of the timestamp that it can be read as. */
export function textToDate(text: string): HiveDate | null {
  return HiveDate.parse(text) ?? (text.includes(':') ? (parseUnusual(text)?.date ?? null) : null);
}
