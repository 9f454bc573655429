import { NANOS_PER_SECOND, SECONDS_PER_DAY } from '../values/calendar.js';
import type { TimeZone } from '../values/time-zone.js';
import { type Calendar, dayOfYearOf, daysIntoWeek, MONDAY, SUNDAY, US_WEEKS, weekOf } from './calendars.js';

/** The Modified Julian Day of 1970-01-01. */
export const JULIAN_DAY_OF_EPOCH = 40_587;

/** What the letters of a pattern stand for. The numbers index `Parsed.values`; the date's fields come first. */
export const Field = {
  era: 0,
  year: 1,
  yearOfEra: 2,
  quarter: 3,
  month: 4,
  day: 5,
  dayOfYear: 6,
  julianDay: 7,
  weekYear: 8,
  week: 9,
  weekOfMonth: 10,
  /** 1 for Monday. */
  weekday: 11,
  weekdayFromSunday: 12,
  /** 1 for the 1st, 8th, 15th... of a month. */
  alignedDay: 13,
  /** 1 for the 1st to 7th of a month. */
  alignedWeek: 14,
  halfDay: 15,
  hour: 16,
  hourFromOne: 17,
  halfDayHour: 18,
  halfDayHourFromOne: 19,
  minute: 20,
  second: 21,
  milli: 22,
  nano: 23,
  milliOfDay: 24,
  nanoOfDay: 25,
  offset: 26,
} as const;

export type Field = (typeof Field)[keyof typeof Field];

/** An instant as the clocks and calendars of a zone show it. */
export class Moment {
  readonly epochDay: number;
  readonly secondOfDay: number;
  readonly year: number;
  readonly month: number;
  readonly day: number;

  constructor(
    readonly instant: number,
    readonly nanos: number,
    readonly offset: number,
    readonly zone: TimeZone,
    private readonly calendar: Calendar,
  ) {
    this.epochDay = Math.floor((instant + offset) / SECONDS_PER_DAY);
    this.secondOfDay = (instant + offset - this.epochDay * SECONDS_PER_DAY) | 0;
    const date = calendar.fromEpochDay(this.epochDay);
    this.year = date.year;
    this.month = date.month;
    this.day = date.day;
  }

  get(field: Field): number {
    return field < Field.halfDay ? this.dateField(field) : this.timeField(field);
  }

  private dateField(field: Field): number {
    const { epochDay, year, month, day, calendar } = this;
    switch (field) {
      case Field.yearOfEra:
        return year > 0 ? year : 1 - year;
      case Field.month:
        return month;
      case Field.day:
        return day;
      case Field.year:
        return year;
      case Field.era:
        return year > 0 ? 1 : 0;
      case Field.quarter:
        return Math.ceil(month / 3);
      case Field.dayOfYear:
        return dayOfYearOf(epochDay, calendar);
      case Field.julianDay:
        return epochDay + JULIAN_DAY_OF_EPOCH;
      case Field.weekYear:
        return weekOf(epochDay, US_WEEKS, calendar).year;
      case Field.week:
        return weekOf(epochDay, US_WEEKS, calendar).week;
      case Field.weekOfMonth:
        return Math.ceil((day + daysIntoWeek(epochDay - day + 1, SUNDAY)) / 7);
      case Field.weekday:
        return daysIntoWeek(epochDay, MONDAY) + 1;
      case Field.weekdayFromSunday:
        return daysIntoWeek(epochDay, SUNDAY) + 1;
      case Field.alignedDay:
        return ((day - 1) % 7) + 1;
      default:
        return Math.ceil(day / 7);
    }
  }

  private timeField(field: Field): number {
    const { secondOfDay, nanos } = this;
    const hour = (secondOfDay / 3600) | 0;
    switch (field) {
      case Field.hour:
        return hour;
      case Field.minute:
        return ((secondOfDay / 60) | 0) % 60;
      case Field.second:
        return secondOfDay % 60;
      case Field.nano:
        return nanos;
      case Field.milli:
        return Math.floor(nanos / 1e6);
      case Field.halfDay:
        return hour < 12 ? 0 : 1;
      case Field.hourFromOne:
        return hour || 24;
      case Field.halfDayHour:
        return hour % 12;
      case Field.halfDayHourFromOne:
        return hour % 12 || 12;
      case Field.milliOfDay:
        return secondOfDay * 1000 + Math.floor(nanos / 1e6);
      case Field.nanoOfDay:
        return secondOfDay * NANOS_PER_SECOND + nanos;
      default:
        return this.offset;
    }
  }
}

/** The fields read from a text so far. One is reused for every text that a pattern parses. */
export class Parsed {
  /** Bit `field` is set when that field has been read. */
  present = 0;
  /** Whether a field was read twice with different values. */
  conflicting = false;
  /** Whether the year had two digits, whose century SimpleDateFormat picks by the present. */
  lacksCentury = false;
  private readonly values = new Float64Array(Field.offset + 1);

  /** The zone that the text names, or else `home`. */
  zone: TimeZone;

  /** `home` is the zone that the text is read in. */
  constructor(public home: TimeZone) {
    this.zone = home;
  }

  clear(home: TimeZone): void {
    this.present = 0;
    this.conflicting = false;
    this.zone = home;
    this.home = home;
  }

  has(field: Field): boolean {
    return (this.present & (1 << field)) !== 0;
  }

  get(field: Field, otherwise = Number.NaN): number {
    return this.has(field) ? this.values[field] : otherwise;
  }

  set(field: Field, value: number): void {
    if (this.has(field) && this.values[field] !== value) this.conflicting = true;
    this.present |= 1 << field;
    this.values[field] = value;
  }

  /** Like `get`, but forgets the field, so that what is left at the end is what nothing has used. */
  take(field: Field, otherwise = Number.NaN): number {
    const value = this.get(field, otherwise);
    this.present &= ~(1 << field);
    return value;
  }
}
