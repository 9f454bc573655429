import { formatClock, NANOS_PER_SECOND, parseNanos, SECONDS_PER_DAY } from './calendar.js';
import { TAG, TaggedValue } from './tag.js';

const YEAR_MONTH = /^([+-])?(\d+)-(\d+)$/;
const DAY_TIME = /^([+-])?(\d+) (\d+):(\d+):(\d+)(?:\.(\d{1,9})\d*)?$/;

/** A number of months. */
export class IntervalYearMonth extends TaggedValue {
  constructor(readonly months: number) {
    super();
  }

  get [TAG](): 'interval_year_month' {
    return 'interval_year_month';
  }

  /** Reads `1-6`, a year and six months. NULL for anything else. */
  static parse(text: string): IntervalYearMonth | null {
    const match = YEAR_MONTH.exec(text.trim());
    if (match === null || Number(match[3]) > 11) return null;
    const months = Number(match[2]) * 12 + Number(match[3]);
    return new IntervalYearMonth(match[1] === '-' ? 0 - months : months);
  }

  negate(): IntervalYearMonth {
    return new IntervalYearMonth(0 - this.months);
  }

  compare(other: IntervalYearMonth): number {
    return this.months - other.months;
  }

  toString(): string {
    const size = Math.abs(this.months);
    return `${this.months < 0 ? '-' : ''}${Math.floor(size / 12)}-${size % 12}`;
  }
}

/** A length of time. `seconds` and `nanos` never have opposite signs. */
export class IntervalDayTime extends TaggedValue {
  readonly seconds: number;
  readonly nanos: number;

  constructor(seconds: number, nanos = 0) {
    super();
    let whole = seconds + Math.floor(nanos / NANOS_PER_SECOND);
    let fraction = nanos - (whole - seconds) * NANOS_PER_SECOND;
    if (whole < 0 && fraction > 0) [whole, fraction] = [whole + 1, fraction - NANOS_PER_SECOND];
    // Adding zero turns -0 into 0.
    this.seconds = whole + 0;
    this.nanos = fraction + 0;
  }

  get [TAG](): 'interval_day_time' {
    return 'interval_day_time';
  }

  /** Reads `2 03:04:05.5`, days and then a time. NULL for anything else. */
  static parse(text: string): IntervalDayTime | null {
    const match = DAY_TIME.exec(text.trim());
    if (match === null) return null;
    const [days, hours, minutes, seconds] = match.slice(2, 6).map(Number);
    if (hours > 23 || minutes > 59 || seconds > 59) return null;
    const total = days * SECONDS_PER_DAY + hours * 3600 + minutes * 60 + seconds;
    const interval = new IntervalDayTime(total, parseNanos(match[6] ?? ''));
    return match[1] === '-' ? interval.negate() : interval;
  }

  negate(): IntervalDayTime {
    return new IntervalDayTime(-this.seconds, -this.nanos);
  }

  compare(other: IntervalDayTime): number {
    return this.seconds - other.seconds || this.nanos - other.nanos;
  }

  toString(): string {
    const sign = this.seconds < 0 || this.nanos < 0 ? '-' : '';
    const size = Math.abs(this.seconds);
    const fraction = String(Math.abs(this.nanos)).padStart(9, '0');
    return `${sign}${Math.floor(size / SECONDS_PER_DAY)} ${formatClock(size % SECONDS_PER_DAY)}.${fraction}`;
  }
}
