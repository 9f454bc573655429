import { formatClock, isValidDate, NANOS_PER_SECOND, parseNanos, SECONDS_PER_DAY, toEpochDay } from './calendar.js';
import { HiveDate, parseEpochDay } from './date.js';
import { digitsEnd, digitsValue, twoDigitsAt } from './digits.js';
import { TAG, TaggedValue } from './tag.js';
import { javaTrim } from './text.js';

const WITH_SPACE = /^(-?\d{1,8})-(\d\d?)-(\d\d?) (\d\d?):(\d\d?):(\d\d?)(?:\.(\d{1,9}))?$/;
const WITH_T = /^(-?\d{4}|[+-]\d{5,8})-(\d\d)-(\d\d)[Tt](\d\d):(\d\d)(?::(\d\d)(?:\.(\d{0,9}))?)?$/;
const FRACTION_START = 'yyyy-MM-dd HH:mm:ss.'.length;

/** Seconds since midnight, or -1 if no clock shows such a time. */
export function clockSeconds(hour: number, minute: number, second: number): number {
  const valid = hour >= 0 && hour <= 23 && minute >= 0 && minute <= 59 && second >= 0 && second <= 59;
  return valid ? hour * 3600 + minute * 60 + second : -1;
}

/** The nanoseconds that end a timestamp in the usual form, or -1. */
function usualNanos(text: string): number {
  if (text.length === FRACTION_START - 1) return 0;
  const end = digitsEnd(text, FRACTION_START, 9);
  if (text[FRACTION_START - 1] !== '.' || end === FRACTION_START || end !== text.length) return -1;
  let nanos = digitsValue(text, FRACTION_START, end);
  for (let i = end; i < FRACTION_START + 9; i++) nanos *= 10;
  return nanos;
}

/** Nearly every timestamp has all its digits, so that each field is in a known place. */
function parseUsual(text: string): Timestamp | null {
  if (text.length < FRACTION_START - 1 || text[4] !== '-' || text[7] !== '-') return null;
  if ((text[10] !== ' ' && text[10] !== 'T') || text[13] !== ':' || text[16] !== ':') return null;
  const epochDay = twoDigitsAt(text, 8) < 0 ? null : parseEpochDay(text);
  const seconds = clockSeconds(twoDigitsAt(text, 11), twoDigitsAt(text, 14), twoDigitsAt(text, 17));
  const nanos = usualNanos(text);
  if (epochDay === null || seconds < 0 || nanos < 0) return null;
  return new Timestamp(epochDay * SECONDS_PER_DAY + seconds, nanos);
}

function parseUneven(text: string): Timestamp | null {
  const match = WITH_SPACE.exec(text) ?? WITH_T.exec(text);
  if (match === null) return null;
  const [year, month, day, hour, minute] = match.slice(1, 6).map(Number);
  const seconds = clockSeconds(hour, minute, Number(match[6] ?? 0));
  if (seconds < 0 || !isValidDate(year, month, day)) return null;
  return new Timestamp(toEpochDay(year, month, day) * SECONDS_PER_DAY + seconds, parseNanos(match[7] ?? ''));
}

/** A date and a time of day to the nanosecond, with no zone. `seconds` counts from 1970-01-01 00:00:00. */
export class Timestamp extends TaggedValue {
  constructor(
    readonly seconds: number,
    readonly nanos = 0,
  ) {
    super();
  }

  get [TAG](): 'timestamp' {
    return 'timestamp';
  }

  /**
   * Reads `2024-02-29 13:05:00.25`, or the same with a `T`, as Hive reads a literal or a field of a file. NULL for
   * anything else, a date alone too. A CAST takes more: see `textToTimestamp`.
   */
  static parse(text: string): Timestamp | null {
    return parseUsual(text) ?? parseUneven(javaTrim(text));
  }

  /** Like `parse`, but takes a date alone too, and throws. */
  static of(text: string): Timestamp {
    const timestamp = Timestamp.parse(text.includes(':') ? text : `${text} 00:00:00`);
    if (timestamp === null) throw new RangeError(`"${text}" is not a timestamp of the form yyyy-MM-dd HH:mm:ss.`);
    return timestamp;
  }

  static at(date: HiveDate, secondOfDay = 0, nanos = 0): Timestamp {
    return new Timestamp(date.epochDay * SECONDS_PER_DAY + secondOfDay, nanos);
  }

  /** The time in UTC at that many milliseconds after the epoch. */
  static fromMillis(millis: number): Timestamp {
    const seconds = Math.floor(millis / 1000);
    return new Timestamp(seconds, (millis - seconds * 1000) * 1_000_000);
  }

  get date(): HiveDate {
    return new HiveDate(Math.floor(this.seconds / SECONDS_PER_DAY));
  }

  get secondOfDay(): number {
    return this.seconds - Math.floor(this.seconds / SECONDS_PER_DAY) * SECONDS_PER_DAY;
  }

  toMillis(): number {
    return this.seconds * 1000 + Math.floor(this.nanos / 1_000_000);
  }

  plus(seconds: number, nanos = 0): Timestamp {
    const carry = Math.floor((this.nanos + nanos) / NANOS_PER_SECOND);
    return new Timestamp(this.seconds + seconds + carry, this.nanos + nanos - carry * NANOS_PER_SECOND);
  }

  plusMonths(months: number): Timestamp {
    return Timestamp.at(this.date.plusMonths(months), this.secondOfDay, this.nanos);
  }

  compare(other: Timestamp): number {
    return this.seconds - other.seconds || this.nanos - other.nanos;
  }

  toString(): string {
    const fraction = this.nanos === 0 ? '' : `.${String(this.nanos).padStart(9, '0').replace(/0+$/, '')}`;
    return `${this.date.toString()} ${formatClock(this.secondOfDay)}${fraction}`;
  }
}
