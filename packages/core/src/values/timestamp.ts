import { formatClock, NANOS_PER_SECOND, parseNanos, SECONDS_PER_DAY } from './calendar.js';
import { HiveDate } from './date.js';
import { TAG, TaggedValue } from './tag.js';

const DATE_AND_TIME = /^-?\d{1,4}-\d\d?-\d\d?(?:[ T](\d\d?):(\d\d?)(?::(\d\d?)(?:\.(\d{1,9}))?)?)?$/;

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

  /** Reads `2024-02-29 13:05:00.25`, with a `T` too, or a date alone. NULL for anything else. */
  static parse(text: string): Timestamp | null {
    const match = DATE_AND_TIME.exec(text.trim());
    const date = match && HiveDate.parse(text);
    if (match === null || date === null) return null;
    const hour = Number(match[1] ?? 0);
    const minute = Number(match[2] ?? 0);
    const second = Number(match[3] ?? 0);
    if (hour > 23 || minute > 59 || second > 59) return null;
    return Timestamp.at(date, hour * 3600 + minute * 60 + second, match[4] === undefined ? 0 : parseNanos(match[4]));
  }

  /** Like `parse`, but throws. */
  static of(text: string): Timestamp {
    const timestamp = Timestamp.parse(text);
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
