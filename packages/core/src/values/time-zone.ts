import { SECONDS_PER_DAY, twoDigits } from './calendar.js';
import type { Timestamp } from './timestamp.js';

const FIXED_OFFSET = /^(GMT|UTC|UT)?(?:([+-])(\d\d?)(?::?(\d\d))?(?::?(\d\d))?)?$/;
/** Offsets are looked up a week at a time: no zone has changed its clocks and changed them back within one. */
const WINDOW_SECONDS = 7 * SECONDS_PER_DAY;
/** The range of a JavaScript Date, which is as far as `Intl` can be asked. */
const MAX_SECONDS = 8.64e12;

/** A week's offsets: `before` until the instant `change`, `after` from then on. */
interface OffsetWindow {
  readonly before: number;
  readonly change: number;
  readonly after: number;
}

/** Java's three-letter names. A few stand for a fixed offset, and some, such as BST, are not what they seem. */
const SHORT_IDS: Readonly<Record<string, string>> = {
  ACT: 'Australia/Darwin',
  AET: 'Australia/Sydney',
  AGT: 'America/Argentina/Buenos_Aires',
  ART: 'Africa/Cairo',
  AST: 'America/Anchorage',
  BET: 'America/Sao_Paulo',
  BST: 'Asia/Dhaka',
  CAT: 'Africa/Harare',
  CNT: 'America/St_Johns',
  CST: 'America/Chicago',
  CTT: 'Asia/Shanghai',
  EAT: 'Africa/Addis_Ababa',
  ECT: 'Europe/Paris',
  EST: '-05:00',
  HST: '-10:00',
  IET: 'America/Indiana/Indianapolis',
  IST: 'Asia/Kolkata',
  JST: 'Asia/Tokyo',
  MIT: 'Pacific/Apia',
  MST: '-07:00',
  NET: 'Asia/Yerevan',
  NST: 'Pacific/Auckland',
  PLT: 'Asia/Karachi',
  PNT: 'America/Phoenix',
  PRT: 'America/Puerto_Rico',
  PST: 'America/Los_Angeles',
  SST: 'Pacific/Guadalcanal',
  VST: 'Asia/Ho_Chi_Minh',
};
/** More than there are zones: it only bounds what a column full of bad names can make us remember. */
const MAX_REMEMBERED = 4096;

export function isShortZoneId(id: string): boolean {
  return Object.hasOwn(SHORT_IDS, id);
}

/** The zone of this process, which `TZ` sets. */
export function systemZoneId(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC';
}

const zones = new Map<string, TimeZone | null>();

function parseOffset(text: string): number | undefined {
  const match = FIXED_OFFSET.exec(text === 'Z' ? 'UTC' : text);
  if (match === null || text === '') return undefined;
  const [, , sign, hours = 0, minutes = 0, seconds = 0] = match;
  const total = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  if (total > 18 * 3600 || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  return sign === '-' ? 0 - total : total;
}

/** `+08:00`, with seconds only when there are some. */
export function formatOffset(offset: number): string {
  const size = Math.abs(offset);
  const seconds = size % 60 === 0 ? '' : `:${twoDigits(size % 60)}`;
  const clock = `${twoDigits(Math.floor(size / 3600))}:${twoDigits(Math.floor(size / 60) % 60)}${seconds}`;
  return (offset < 0 ? '-' : '+') + clock;
}

function regionOffsets(id: string): (instant: number) => number {
  const format = new Intl.DateTimeFormat('en-US', { timeZone: id, timeZoneName: 'longOffset' });
  const windows = new Map<number, OffsetWindow>();

  function lookUp(instant: number): number {
    const text = format.format(Math.max(-MAX_SECONDS, Math.min(MAX_SECONDS, instant)) * 1000);
    return parseOffset(text.slice(text.indexOf('GMT'))) ?? 0;
  }

  function survey(start: number): OffsetWindow {
    let [low, high] = [start, start + WINDOW_SECONDS];
    const [before, after] = [lookUp(low), lookUp(high)];
    while (before !== after && high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if (lookUp(middle) === before) low = middle;
      else high = middle;
    }
    return { before, change: high, after };
  }

  function windowAt(index: number): OffsetWindow {
    let window = windows.get(index);
    if (window === undefined) {
      window = survey(index * WINDOW_SECONDS);
      windows.set(index, window);
    }
    return window;
  }

  // Neighbouring rows are mostly from the same week.
  let lastIndex = Number.NaN;
  let last: OffsetWindow;
  return (instant) => {
    const index = Math.floor(Math.max(-MAX_SECONDS, Math.min(MAX_SECONDS, instant)) / WINDOW_SECONDS);
    if (index !== lastIndex) {
      last = windowAt(index);
      lastIndex = index;
    }
    return instant < last.change ? last.before : last.after;
  };
}

/** The rules of a time zone. An instant is given as the Timestamp that it is in UTC. */
export class TimeZone {
  private constructor(
    readonly id: string,
    /** Seconds ahead of UTC at that many seconds after the epoch. */
    readonly offsetAt: (instant: number) => number,
  ) {}

  /** A region such as `Asia/Shanghai` or `PST`, or an offset such as `GMT+8`. NULL if there is no such zone. */
  static find(id: string): TimeZone | null {
    let zone = zones.get(id);
    if (zone === undefined) {
      zone = isShortZoneId(id) ? TimeZone.find(SHORT_IDS[id]) : TimeZone.create(id);
      if (zones.size === MAX_REMEMBERED) zones.clear();
      zones.set(id, zone);
    }
    return zone;
  }

  /** Like `find`, but throws. */
  static of(id: string): TimeZone {
    const zone = TimeZone.find(id);
    if (zone === null)
      throw new RangeError(`Unknown time zone "${id}". Use a name such as Asia/Shanghai, or GMT+08:00.`);
    return zone;
  }

  private static create(id: string): TimeZone | null {
    const offset = parseOffset(id);
    if (offset !== undefined) {
      const prefix = id.replace(/[+-].*/, '');
      return new TimeZone(offset === 0 ? prefix || 'Z' : prefix + formatOffset(offset), () => offset);
    }
    try {
      return new TimeZone(id, regionOffsets(id));
    } catch {
      return null;
    }
  }

  /** What clocks in this zone show at an instant. */
  toLocal(instant: Timestamp): Timestamp {
    return instant.plus(this.offsetAt(instant.seconds));
  }

  /** As in Java, a time that occurs twice means the first, and one that was skipped moves on by the gap. */
  toInstant(local: Timestamp): Timestamp {
    const earlier = this.offsetAt(local.seconds - SECONDS_PER_DAY);
    if (this.offsetAt(local.seconds - earlier) === earlier) return local.plus(-earlier);
    const later = this.offsetAt(local.seconds + SECONDS_PER_DAY);
    return local.plus(this.offsetAt(local.seconds - later) === later ? -later : -earlier);
  }
}
