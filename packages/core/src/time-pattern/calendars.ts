import { type CivilDate, fromEpochDay, toEpochDay } from '../values/calendar.js';

export const MONDAY = 1;
export const SUNDAY = 7;

/** Turns days since 1970-01-01 into dates and back. A day past its month's end runs on into the next. */
export interface Calendar {
  toEpochDay(year: number, month: number, day: number): number;
  fromEpochDay(epochDay: number): CivilDate;
}

export const GREGORIAN: Calendar = { toEpochDay, fromEpochDay };

/** 1582-10-15, which followed October 4. */
const FIRST_GREGORIAN_DAY = -141_427;
/** March 1 of the Julian year 0. As in the Gregorian arithmetic, years start in March. */
const JULIAN_ORIGIN = -719_470;
const DAYS_PER_FOUR_YEARS = 1461;

function julianToEpochDay(year: number, month: number, day: number): number {
  const daysBeforeYear = Math.floor(((month <= 2 ? year - 1 : year) * DAYS_PER_FOUR_YEARS) / 4);
  return JULIAN_ORIGIN + daysBeforeYear + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 1;
}

function julianFromEpochDay(epochDay: number): CivilDate {
  const marchYear = Math.floor((4 * (epochDay - JULIAN_ORIGIN) + 3) / DAYS_PER_FOUR_YEARS);
  const monthFromMarch = Math.floor((5 * (epochDay - julianToEpochDay(marchYear, 3, 1)) + 2) / 153);
  const month = ((monthFromMarch + 2) % 12) + 1;
  const year = month <= 2 ? marchYear + 1 : marchYear;
  return { year, month, day: epochDay - julianToEpochDay(year, month, 1) + 1 };
}

/** The calendar of Java's old date classes, and so of Hive 2: Julian until October 1582, then Gregorian. */
export const HYBRID: Calendar = {
  toEpochDay(year, month, day) {
    const gregorian = toEpochDay(year, month, day);
    return gregorian >= FIRST_GREGORIAN_DAY ? gregorian : julianToEpochDay(year, month, day);
  },
  fromEpochDay: (epochDay) => (epochDay >= FIRST_GREGORIAN_DAY ? fromEpochDay(epochDay) : julianFromEpochDay(epochDay)),
};

/** How far into its week a day is, 0 to 6, when weeks start on `firstWeekday` (1 for Monday to 7 for Sunday). */
export function daysIntoWeek(epochDay: number, firstWeekday: number): number {
  return (((epochDay + 4 - firstWeekday) % 7) + 7) % 7;
}

export function dayOfYearOf(epochDay: number, calendar = GREGORIAN): number {
  return epochDay - calendar.toEpochDay(calendar.fromEpochDay(epochDay).year, 1, 1) + 1;
}

/** A way to number weeks. A week belongs to the year of the day that is `decidingDay` days into it. */
export interface WeekRule {
  readonly firstWeekday: number;
  readonly decidingDay: number;
}

export const ISO_WEEKS: WeekRule = { firstWeekday: MONDAY, decidingDay: 3 };
export const US_WEEKS: WeekRule = { firstWeekday: SUNDAY, decidingDay: 6 };

export function weekOf(epochDay: number, rule: WeekRule, calendar = GREGORIAN): { year: number; week: number } {
  const deciding = epochDay - daysIntoWeek(epochDay, rule.firstWeekday) + rule.decidingDay;
  const { year } = calendar.fromEpochDay(deciding);
  return { year, week: Math.floor((deciding - calendar.toEpochDay(year, 1, 1)) / 7) + 1 };
}

/** The day with that weekday in that week of the year or month which begins on `firstDay`. */
export function dayInWeek(firstDay: number, week: number, weekday: number, rule: WeekRule): number {
  const inFirstWeek = firstDay + 6 - rule.decidingDay;
  const start = inFirstWeek - daysIntoWeek(inFirstWeek, rule.firstWeekday);
  return start + (week - 1) * 7 + ((weekday - rule.firstWeekday + 7) % 7);
}
