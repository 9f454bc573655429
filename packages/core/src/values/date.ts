import { type CivilDate, daysInMonth, fromEpochDay, isValidDate, toEpochDay, twoDigits } from './calendar.js';
import { digitsEnd, digitsValue, isDigitAt, twoDigitsAt } from './digits.js';
import { TAG, TaggedValue } from './tag.js';
import { javaTrim } from './text.js';

const DASH = 45;

/** The character code of the digit that counts `unit`s. */
function digit(value: number, unit: number): number {
  return 48 + (((value / unit) | 0) % 10);
}

function validEpochDay(year: number, month: number, day: number): number | null {
  return isValidDate(year, month, day) ? toEpochDay(year, month, day) : null;
}

function parseUnevenDate(text: string): number | null {
  const yearStart = text.startsWith('-') ? 1 : 0;
  const yearEnd = digitsEnd(text, yearStart, 4);
  if (yearEnd === yearStart || text[yearEnd] !== '-') return null;
  const monthEnd = digitsEnd(text, yearEnd + 1, 2);
  const dayEnd = digitsEnd(text, monthEnd + 1, 2);
  if (text[monthEnd] !== '-' || isDigitAt(text, dayEnd)) return null;
  const year = (yearStart === 0 ? 1 : -1) * digitsValue(text, yearStart, yearEnd);
  return validEpochDay(year, digitsValue(text, yearEnd + 1, monthEnd), digitsValue(text, monthEnd + 1, dayEnd));
}

/** `HiveDate.parse`, giving days since 1970-01-01 and making no object. */
export function parseEpochDay(text: string): number | null {
  if (text.length >= 10 && text.charCodeAt(4) === DASH && text.charCodeAt(7) === DASH && !isDigitAt(text, 10)) {
    const year = twoDigitsAt(text, 0) * 100 + twoDigitsAt(text, 2);
    const day = twoDigitsAt(text, 8);
    if (year >= 0 && day >= 0) return validEpochDay(year, twoDigitsAt(text, 5), day);
  }
  return parseUnevenDate(javaTrim(text));
}

/** A day of the calendar, with no time and no zone. */
export class HiveDate extends TaggedValue {
  constructor(readonly epochDay: number) {
    super();
  }

  get [TAG](): 'date' {
    return 'date';
  }

  /** Reads `2024-02-29` or `2024-2-9`. As in Hive, whatever follows the day is ignored. NULL for anything else. */
  static parse(text: string): HiveDate | null {
    const epochDay = parseEpochDay(text);
    return epochDay === null ? null : new HiveDate(epochDay);
  }

  /** Like `parse`, but throws. */
  static of(text: string): HiveDate {
    const date = HiveDate.parse(text);
    if (date === null) throw new RangeError(`"${text}" is not a date of the form yyyy-MM-dd.`);
    return date;
  }

  get civil(): CivilDate {
    return fromEpochDay(this.epochDay);
  }

  /** 1 for Monday to 7 for Sunday. */
  get weekday(): number {
    return ((((this.epochDay + 3) % 7) + 7) % 7) + 1;
  }

  plusDays(days: number): HiveDate {
    return new HiveDate(this.epochDay + days);
  }

  /** A day that the new month lacks becomes its last. */
  plusMonths(months: number): HiveDate {
    const { year, month, day } = this.civil;
    const total = year * 12 + month - 1 + months;
    const newYear = Math.floor(total / 12);
    const newMonth = total - newYear * 12 + 1;
    return new HiveDate(toEpochDay(newYear, newMonth, Math.min(day, daysInMonth(newYear, newMonth))));
  }

  compare(other: HiveDate): number {
    return this.epochDay - other.epochDay;
  }

  toString(): string {
    const { year, month, day } = this.civil;
    // One flat string, in the years that nearly all data is from.
    if (year >= 0 && year <= 9999) {
      return String.fromCharCode(
        digit(year, 1000),
        digit(year, 100),
        digit(year, 10),
        digit(year, 1),
        DASH,
        digit(month, 10),
        digit(month, 1),
        DASH,
        digit(day, 10),
        digit(day, 1),
      );
    }
    const sign = year < 0 ? '-' : '+';
    return `${sign}${String(Math.abs(year)).padStart(4, '0')}-${twoDigits(month)}-${twoDigits(day)}`;
  }
}
