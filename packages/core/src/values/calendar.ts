// The proleptic Gregorian calendar, as Hive 4 uses it. Years start in March here, so that a leap day comes last.

export const SECONDS_PER_DAY = 86_400;
export const NANOS_PER_SECOND = 1_000_000_000;

const DAYS_PER_ERA = 146_097;
const EPOCH_DAY_OF_ERA_ZERO = -719_468;

export interface CivilDate {
  readonly year: number;
  /** 1 to 12. */
  readonly month: number;
  readonly day: number;
}

export function isLeapYear(year: number): boolean {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}

export function daysInMonth(year: number, month: number): number {
  if (month === 2) return isLeapYear(year) ? 29 : 28;
  return month === 4 || month === 6 || month === 9 || month === 11 ? 30 : 31;
}

export function isValidDate(year: number, month: number, day: number): boolean {
  return month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
}

function daysBeforeYear(yearOfEra: number): number {
  return yearOfEra * 365 + (yearOfEra >> 2) - ((yearOfEra / 100) | 0);
}

function daysBeforeMonth(monthFromMarch: number): number {
  return ((153 * monthFromMarch + 2) / 5) | 0;
}

/** Days since 1970-01-01. */
export function toEpochDay(year: number, month: number, day: number): number {
  const marchYear = month <= 2 ? year - 1 : year;
  const era = Math.floor(marchYear / 400);
  const dayOfEra = daysBeforeYear(marchYear - era * 400) + daysBeforeMonth((month + 9) % 12) + day - 1;
  return era * DAYS_PER_ERA + dayOfEra + EPOCH_DAY_OF_ERA_ZERO;
}

export function fromEpochDay(epochDay: number): CivilDate {
  const days = epochDay - EPOCH_DAY_OF_ERA_ZERO;
  const era = Math.floor(days / DAYS_PER_ERA);
  const dayOfEra = days - era * DAYS_PER_ERA;
  const leapDays = ((dayOfEra / 1460) | 0) - ((dayOfEra / 36_524) | 0) + ((dayOfEra / 146_096) | 0);
  const yearOfEra = ((dayOfEra - leapDays) / 365) | 0;
  const dayOfYear = dayOfEra - daysBeforeYear(yearOfEra);
  const monthFromMarch = ((5 * dayOfYear + 2) / 153) | 0;
  const month = ((monthFromMarch + 2) % 12) + 1;
  const year = era * 400 + yearOfEra + (month <= 2 ? 1 : 0);
  return { year, month, day: dayOfYear - daysBeforeMonth(monthFromMarch) + 1 };
}

export function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : `${value}`;
}

/** `HH:mm:ss`. */
export function formatClock(secondOfDay: number): string {
  const minutes = Math.floor(secondOfDay / 60);
  return `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}:${twoDigits(secondOfDay % 60)}`;
}

/** The nanoseconds that the digits after a decimal point stand for. */
export function parseNanos(fraction: string): number {
  return Number(fraction.padEnd(9, '0'));
}
