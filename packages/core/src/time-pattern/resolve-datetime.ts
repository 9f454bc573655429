// How DateTimeFormatter makes a time of the fields that it has read.

import { daysInMonth, isLeapYear, NANOS_PER_SECOND, SECONDS_PER_DAY, toEpochDay } from '../values/calendar.js';
import { clockSeconds, Timestamp } from '../values/timestamp.js';
import { dayInWeek, GREGORIAN, US_WEEKS } from './calendars.js';
import { Field, JULIAN_DAY_OF_EPOCH, Moment, type Parsed } from './fields.js';

/** What becomes of February 30: no match, the month's last day, or a day in March. */
export type ResolverStyle = 'strict' | 'smart' | 'lenient';

/** The fields do not say enough. Where they say something impossible, the value is NaN. */
const UNKNOWN = undefined;
const MAX_YEAR = 99_999_999;
const MAX_OFFSET = 18 * 3600;

function within(value: number, least: number, most: number): number {
  return value >= least && value <= most ? value : Number.NaN;
}

/** Like `within`, but a lenient style takes anything. */
function checked(value: number, least: number, most: number, style: ResolverStyle): number {
  return style === 'lenient' ? value : within(value, least, most);
}

function mergeYear(parsed: Parsed, style: ResolverStyle): void {
  // Strictly, `yyyy` is no year until the era is known.
  if (!parsed.has(Field.yearOfEra) || (style === 'strict' && !parsed.has(Field.era))) return;
  const yearOfEra = checked(parsed.take(Field.yearOfEra), 1, MAX_YEAR, style);
  const era = parsed.take(Field.era, parsed.get(Field.year, 1) > 0 ? 1 : 0);
  parsed.set(Field.year, era === 1 ? yearOfEra : 1 - yearOfEra);
}

/** The day of a date whose month may lie outside 1 to 12. */
export function overflowingDay(year: number, month: number, day: number, calendar = GREGORIAN): number {
  const years = Math.floor((month - 1) / 12);
  return calendar.toEpochDay(year + years, month - years * 12, day);
}

function calendarDay(year: number, month: number, day: number, style: ResolverStyle): number {
  if (style === 'lenient') return overflowingDay(year, month, day);
  const last = daysInMonth(year, month);
  if (month < 1 || month > 12 || day < 1 || day > (style === 'smart' ? 31 : last)) return Number.NaN;
  return toEpochDay(year, month, Math.min(day, last));
}

function weekDay(parsed: Parsed, style: ResolverStyle): number | undefined {
  if (!parsed.has(Field.weekday)) return UNKNOWN;
  const weekday = parsed.get(Field.weekday);
  if (parsed.has(Field.weekYear) && parsed.has(Field.week)) {
    const year = within(parsed.take(Field.weekYear), -MAX_YEAR, MAX_YEAR);
    const day = dayInWeek(toEpochDay(year, 1, 1), checked(parsed.take(Field.week), 1, 53, style), weekday, US_WEEKS);
    if (style === 'lenient' || !(day >= dayInWeek(toEpochDay(year + 1, 1, 1), 1, weekday, US_WEEKS))) return day;
    return style === 'smart' ? day - 7 : Number.NaN;
  }
  if (!parsed.has(Field.year) || !parsed.has(Field.month) || !parsed.has(Field.weekOfMonth)) return UNKNOWN;
  const first = calendarDay(parsed.take(Field.year), parsed.get(Field.month), 1, style);
  if (style !== 'strict') parsed.take(Field.month);
  return dayInWeek(first, checked(parsed.take(Field.weekOfMonth), 0, 6, style), weekday, US_WEEKS);
}

function resolveDay(parsed: Parsed, style: ResolverStyle): number | undefined {
  mergeYear(parsed, style);
  if (parsed.has(Field.weekdayFromSunday)) {
    parsed.set(Field.weekday, ((within(parsed.take(Field.weekdayFromSunday), 1, 7) + 5) % 7) + 1);
  }
  if (parsed.has(Field.year) && !(Math.abs(parsed.get(Field.year)) <= MAX_YEAR)) return Number.NaN;
  if (parsed.has(Field.year) && parsed.has(Field.month) && parsed.has(Field.day)) {
    return calendarDay(parsed.take(Field.year), parsed.take(Field.month), parsed.take(Field.day), style);
  }
  if (parsed.has(Field.year) && parsed.has(Field.dayOfYear)) {
    const year = parsed.take(Field.year);
    return toEpochDay(year, 1, checked(parsed.take(Field.dayOfYear), 1, isLeapYear(year) ? 366 : 365, style));
  }
  return parsed.has(Field.julianDay) ? parsed.take(Field.julianDay) - JULIAN_DAY_OF_EPOCH : weekDay(parsed, style);
}

function mergeHours(parsed: Parsed, style: ResolverStyle): void {
  const least = style === 'smart' ? 0 : 1;
  if (parsed.has(Field.hourFromOne)) {
    const hour = checked(parsed.take(Field.hourFromOne), least, 24, style);
    parsed.set(Field.hour, hour === 24 ? 0 : hour);
  }
  if (parsed.has(Field.halfDayHourFromOne)) {
    const hour = checked(parsed.take(Field.halfDayHourFromOne), least, 12, style);
    parsed.set(Field.halfDayHour, hour === 12 ? 0 : hour);
    if (Number.isNaN(hour)) parsed.conflicting = true;
  }
  if (parsed.has(Field.halfDay) && parsed.has(Field.halfDayHour)) {
    parsed.set(Field.hour, parsed.take(Field.halfDay) * 12 + checked(parsed.take(Field.halfDayHour), 0, 11, style));
  }
}

/** Nanoseconds since midnight, which a double holds exactly. */
function resolveTime(parsed: Parsed, style: ResolverStyle): number | undefined {
  const lastNano = SECONDS_PER_DAY * NANOS_PER_SECOND - 1;
  mergeHours(parsed, style);
  if (parsed.has(Field.nanoOfDay)) return checked(parsed.take(Field.nanoOfDay), 0, lastNano, style);
  if (parsed.has(Field.milliOfDay)) return checked(parsed.take(Field.milliOfDay) * 1e6, 0, lastNano, style);
  const hasGap = parsed.has(Field.second) ? !parsed.has(Field.minute) : parsed.has(Field.nano);
  if (!parsed.has(Field.hour) || hasGap) return UNKNOWN;
  const hour = parsed.take(Field.hour);
  const minute = parsed.take(Field.minute, 0);
  const second = parsed.take(Field.second, 0);
  const nano = checked(parsed.take(Field.nano, 0), 0, NANOS_PER_SECOND - 1, style);
  const endsDay = style === 'smart' && hour === 24 && minute === 0 && second === 0 && nano === 0;
  if (style !== 'lenient' && !endsDay && clockSeconds(hour, minute, second) < 0) return Number.NaN;
  return (hour * 3600 + minute * 60 + second) * NANOS_PER_SECOND + nano;
}

/** Whether the unused fields from `first` to before `end`, such as a weekday, are true of the time that was found. */
function agrees(parsed: Parsed, first: Field, end: Field, local: Timestamp): boolean {
  if ((parsed.present & ((1 << end) - (1 << first))) === 0) return true;
  const moment = new Moment(local.seconds, local.nanos, 0, parsed.zone, GREGORIAN);
  for (let field = first; field < end; field++) {
    if (parsed.has(field) && parsed.get(field) !== moment.get(field)) return false;
  }
  return true;
}

function atDay(epochDay: number, nanoOfDay: number): Timestamp {
  const seconds = Math.floor(nanoOfDay / NANOS_PER_SECOND);
  return new Timestamp(epochDay * SECONDS_PER_DAY + seconds, nanoOfDay - seconds * NANOS_PER_SECOND);
}

/** The instant for a clock time, by the offset or the zone that was read with it. */
function toInstant(parsed: Parsed, local: Timestamp): Timestamp | null {
  if (!parsed.has(Field.offset)) return parsed.zone.toInstant(local);
  return Math.abs(parsed.get(Field.offset)) > MAX_OFFSET ? null : local.plus(-parsed.get(Field.offset));
}

/** As Hive's functions resolve: the date must be whole, and with no whole time it is midnight in the session's zone. */
export function resolveDatetime(parsed: Parsed, style: ResolverStyle): Timestamp | null {
  const day = resolveDay(parsed, style);
  const time = resolveTime(parsed, style);
  if (day === UNKNOWN || parsed.conflicting) return null;
  const local = atDay(day, time ?? 0);
  if (!Number.isSafeInteger(local.seconds)) return null;
  if (!agrees(parsed, Field.era, Field.halfDay, atDay(day, 0))) return null;
  if (time === UNKNOWN) return parsed.home.toInstant(local);
  return agrees(parsed, Field.halfDay, Field.offset, local) ? toInstant(parsed, local) : null;
}

/** As Hive's text reader resolves: what is missing is taken from 1970-01-01 00:00:00. */
export function resolvePartial(parsed: Parsed): Timestamp | null {
  mergeYear(parsed, 'smart');
  mergeHours(parsed, 'smart');
  if (!parsed.has(Field.weekYear) && !parsed.has(Field.julianDay)) {
    parsed.set(Field.year, parsed.get(Field.year, 1970));
    if (!parsed.has(Field.dayOfYear))
      for (const field of [Field.month, Field.day]) parsed.set(field, parsed.get(field, 1));
  }
  for (const field of [Field.hour, Field.minute, Field.second]) parsed.set(field, parsed.get(field, 0));
  return resolveDatetime(parsed, 'smart');
}
