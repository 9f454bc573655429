// How SimpleDateFormat makes a time of the fields that it has read: nothing is out of range, and nothing is needed.

import { SECONDS_PER_DAY } from '../values/calendar.js';
import type { TimeZone } from '../values/time-zone.js';
import { Timestamp } from '../values/timestamp.js';
import { type Calendar, dayInWeek, daysIntoWeek, SUNDAY, US_WEEKS } from './calendars.js';
import { Field, type Parsed } from './fields.js';
import { overflowingDay } from './resolve-datetime.js';
import { standardOffset } from './zone-names.js';

const START_OF_1900 = -2_208_988_800;

/** Java's old zones know nothing from before 1900, and use today's standard time there. */
export function simpleOffsetAt(zone: TimeZone, instant: number): number {
  return instant < START_OF_1900 ? standardOffset(zone) : zone.offsetAt(instant);
}

/** A time that occurs twice means the second, and one that was skipped moves on by the gap. */
function offsetOfLocal(zone: TimeZone, local: number): number {
  const later = simpleOffsetAt(zone, local + SECONDS_PER_DAY);
  return simpleOffsetAt(zone, local - later) === later ? later : simpleOffsetAt(zone, local - SECONDS_PER_DAY);
}

function resolveDay(parsed: Parsed, year: number, calendar: Calendar): number {
  const weekday = parsed.get(Field.weekday, SUNDAY);
  const newYear = calendar.toEpochDay(year, 1, 1);
  // With a week year, the month and the day count for nothing.
  if (parsed.has(Field.weekYear)) return dayInWeek(newYear, parsed.get(Field.week, 1), weekday, US_WEEKS);
  const month = parsed.get(Field.month, 1);
  if (parsed.has(Field.day)) return overflowingDay(year, month, parsed.get(Field.day), calendar);
  if (parsed.has(Field.dayOfYear)) return newYear + parsed.get(Field.dayOfYear) - 1;
  if (parsed.has(Field.week)) return dayInWeek(newYear, parsed.get(Field.week), weekday, US_WEEKS);
  const first = overflowingDay(year, month, 1, calendar);
  if (parsed.has(Field.weekOfMonth)) return dayInWeek(first, parsed.get(Field.weekOfMonth), weekday, US_WEEKS);
  if (!parsed.has(Field.weekday) && !parsed.has(Field.alignedWeek)) return first;
  return first + ((7 - daysIntoWeek(first, weekday)) % 7) + (parsed.get(Field.alignedWeek, 1) - 1) * 7;
}

function resolveHour(parsed: Parsed): number {
  if (parsed.has(Field.hour)) return parsed.get(Field.hour);
  if (parsed.has(Field.hourFromOne)) return parsed.get(Field.hourFromOne) === 24 ? 0 : parsed.get(Field.hourFromOne);
  const fromOne = parsed.get(Field.halfDayHourFromOne, 12);
  return parsed.get(Field.halfDay, 0) * 12 + parsed.get(Field.halfDayHour, fromOne === 12 ? 0 : fromOne);
}

function resolveInYear(parsed: Parsed, year: number, calendar: Calendar): Timestamp | null {
  const day = resolveDay(parsed, parsed.get(Field.era) === 0 ? 1 - year : year, calendar);
  const clock = resolveHour(parsed) * 3600 + parsed.get(Field.minute, 0) * 60 + parsed.get(Field.second, 0);
  const local = new Timestamp(day * SECONDS_PER_DAY + clock).plus(0, parsed.get(Field.milli, 0) * 1e6);
  if (!Number.isSafeInteger(local.seconds)) return null;
  return local.plus(-(parsed.has(Field.offset) ? parsed.get(Field.offset) : offsetOfLocal(parsed.home, local.seconds)));
}

/** A year of two digits falls in the hundred years that began 80 years before `now`. */
export function resolveSimple(parsed: Parsed, calendar: Calendar, now: Timestamp): Timestamp | null {
  const year = parsed.get(Field.weekYear, parsed.get(Field.yearOfEra, 1970));
  if (!parsed.lacksCentury) return resolveInYear(parsed, year, calendar);
  const earliest = now.plusMonths(-80 * 12);
  const century = Math.floor(earliest.date.civil.year / 100) * 100;
  const instant = resolveInYear(parsed, century + year, calendar);
  return instant && instant.compare(earliest) < 0 ? resolveInYear(parsed, century + 100 + year, calendar) : instant;
}
