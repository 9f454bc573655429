import { TAG, TaggedValue } from './tag.js';
import { TimeZone } from './time-zone.js';
import { Timestamp } from './timestamp.js';

const TIME_THEN_ZONE = /^(-?\d+-\d+-\d+(?:[ T]\d+:\d+(?::\d+(?:\.\d+)?)?)?) ?(.*)$/;

/** Splits `2024-02-29 13:05:00 Asia/Shanghai` into its clock time and its zone, if it has one. */
export function parseZonedTime(text: string): { local: Timestamp; zone: TimeZone | undefined } | null {
  const match = TIME_THEN_ZONE.exec(text.trim());
  if (match === null) return null;
  const local = Timestamp.parse(match[1]);
  const zone = match[2] === '' ? undefined : TimeZone.find(match[2]);
  return local === null || zone === null ? null : { local, zone };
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
