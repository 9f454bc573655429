import { type CivilDate, daysInMonth, fromEpochDay, isValidDate, toEpochDay, twoDigits } from './calendar.js';
import { TAG, TaggedValue } from './tag.js';

const DASH = 45;

function digitsEnd(text: string, start: number, most: number): number {
  let end = start;
  const limit = Math.min(text.length, start + most);
  while (end < limit && text.charCodeAt(end) >= 48 && text.charCodeAt(end) <= 57) end++;
  return end;
}

function digitsValue(text: string, start: number, end: number): number {
  let value = 0;
  for (let i = start; i < end; i++) value = value * 10 + text.charCodeAt(i) - 48;
  return value;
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
  static parse(input: string): HiveDate | null {
    const text = input.trim();
    const yearStart = text.charCodeAt(0) === DASH ? 1 : 0;
    const yearEnd = digitsEnd(text, yearStart, 4);
    if (yearEnd === yearStart || text.charCodeAt(yearEnd) !== DASH) return null;
    const monthEnd = digitsEnd(text, yearEnd + 1, 2);
    if (text.charCodeAt(monthEnd) !== DASH) return null;
    const year = (yearStart === 0 ? 1 : -1) * digitsValue(text, yearStart, yearEnd);
    const month = digitsValue(text, yearEnd + 1, monthEnd);
    const day = digitsValue(text, monthEnd + 1, digitsEnd(text, monthEnd + 1, 2));
    return isValidDate(year, month, day) ? new HiveDate(toEpochDay(year, month, day)) : null;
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
    const sign = year < 0 ? '-' : year > 9999 ? '+' : '';
    return `${sign}${String(Math.abs(year)).padStart(4, '0')}-${twoDigits(month)}-${twoDigits(day)}`;
  }
}
