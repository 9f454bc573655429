import { daysInMonth, parseNanos, SECONDS_PER_DAY, toEpochDay } from './calendar.js';
import type { HiveDate } from './date.js';
import { TAG, TaggedValue } from './tag.js';
import { javaTrim } from './text.js';
import { isShortZoneId, TimeZone } from './time-zone.js';
import { clockSeconds, Timestamp } from './timestamp.js';

const TIME_THEN_ZONE = /^(-?\d{4})-(\d\d)-(\d\d)(?: (\d\d):(\d\d):(\d\d)(?:\.(\d{1,9})\d*)?)? ?(.*)$/s;
const ZONE_ID = /^(?:(?:GMT|UTC|UT)?[+-]\d\d?:\d\d(?::\d\d)?|(?!(?:GMT|UTC|UT)[+-])[A-Z][\w/+-]*)$/;

function zoneAfterTime(id: string): TimeZone | null {
  return ZONE_ID.test(id) && !isShortZoneId(id) ? TimeZone.find(id) : null;
}

/**
 * Splits `2024-02-29 13:05:00 Asia/Shanghai` into its clock time and its zone, if it has one. As in Hive, this form
 * needs every digit, yet takes February 30 as the month's last day, and 24:00:00 as the next midnight.
 */
export function parseZonedTime(text: string): { local: Timestamp; zone: TimeZone | undefined } | null {
  const match = TIME_THEN_ZONE.exec(javaTrim(text));
  if (match === null) return null;
  const [year, month, day, hour, minute, second] = match.slice(1, 7).map((digits) => Number(digits ?? 0));
  const nanos = parseNanos(match[7] ?? '');
  const seconds = hour === 24 && minute + second + nanos === 0 ? SECONDS_PER_DAY : clockSeconds(hour, minute, second);
  const zone = match[8] === '' ? undefined : zoneAfterTime(match[8]);
  if (zone === null || seconds < 0 || month < 1 || month > 12 || day < 1 || day > 31) return null;
  const epochDay = toEpochDay(year, month, Math.min(day, daysInMonth(year, month)));
  return { local: new Timestamp(epochDay * SECONDS_PER_DAY + seconds, nanos), zone };
}

/** A TIMESTAMP WITH LOCAL TIME ZONE: an instant, given as its time in UTC, and the zone that it is shown in. */
export class ZonedTimestamp extends TaggedValue {
  constructor(
    readonly instant: Timestamp,
    readonly zoneId: string,
  ) {
    super();
  }

  get [TAG](): 'timestamptz' {
    return 'timestamptz';
  }

  /** Reads a timestamp with an optional zone after it. The result is shown in `zone`, which is also the default. */
  static parse(text: string, zone: TimeZone): ZonedTimestamp | null {
    const parsed = parseZonedTime(text);
    return parsed && new ZonedTimestamp((parsed.zone ?? zone).toInstant(parsed.local), zone.id);
  }

  static fromLocal(local: Timestamp, zone: TimeZone): ZonedTimestamp {
    return new ZonedTimestamp(zone.toInstant(local), zone.id);
  }

  /** The instant at which the clocks of a zone show a time, or a date's midnight. */
  static at(local: HiveDate | Timestamp, zoneId: string): ZonedTimestamp {
    return ZonedTimestamp.fromLocal('epochDay' in local ? Timestamp.at(local) : local, TimeZone.of(zoneId));
  }

  get zone(): TimeZone {
    return TimeZone.of(this.zoneId);
  }

  get local(): Timestamp {
    return this.zone.toLocal(this.instant);
  }

  compare(other: ZonedTimestamp): number {
    return this.instant.compare(other.instant);
  }

  toString(): string {
    const { local } = this;
    return `${local.toString()}${local.nanos === 0 ? '.0' : ''} ${this.zoneId}`;
  }
}
