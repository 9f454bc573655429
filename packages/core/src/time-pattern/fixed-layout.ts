// The fast path. In `yyyy-MM-dd HH:mm:ss`, `yyyyMMdd` and their like, every digit has a known place.

import { fromEpochDay, isValidDate, SECONDS_PER_DAY, toEpochDay } from '../values/calendar.js';
import { twoDigitsAt } from '../values/digits.js';
import { clockSeconds } from '../values/timestamp.js';
import type { Element } from './element.js';
import { Field } from './fields.js';

const FIELDS: readonly Field[] = [Field.year, Field.month, Field.day, Field.hour, Field.minute, Field.second];
const ABSENT = -1;
const MAX_LENGTH = 64;
/** From 1900 to 9999 a year has four digits, and Java's two calendars agree. */
const FIRST_YEAR = 1900;
const LAST_YEAR = 9999;

/** Both methods give undefined for whatever is unusual, which the general code then deals with. */
export class FixedLayout {
  private readonly year: number;
  private readonly month: number;
  private readonly day: number;
  private readonly hour: number;
  private readonly minute: number;
  private readonly second: number;
  /** Whether the pattern has a whole date, and no gap in its time. */
  private readonly isWhole: boolean;

  private constructor(
    /** The literal characters, and between them the digits of the last time that was formatted. */
    private readonly codes: number[],
    private readonly literalPlaces: readonly number[],
    places: ReadonlyMap<Field, number>,
  ) {
    this.year = places.get(Field.year) ?? ABSENT;
    this.month = places.get(Field.month) ?? ABSENT;
    this.day = places.get(Field.day) ?? ABSENT;
    this.hour = places.get(Field.hour) ?? ABSENT;
    this.minute = places.get(Field.minute) ?? ABSENT;
    this.second = places.get(Field.second) ?? ABSENT;
    this.isWhole = places.size >= 3 && FIELDS.slice(0, places.size).every((field) => places.has(field));
  }

  static of(elements: readonly Element[]): FixedLayout | undefined {
    const codes: number[] = [];
    const literalPlaces: number[] = [];
    const places = new Map<Field, number>();
    for (const { literal, digits } of elements) {
      if (digits !== undefined) {
        const field = digits.field === Field.yearOfEra ? Field.year : digits.field;
        if (!FIELDS.includes(field) || places.has(field)) return undefined;
        places.set(field, codes.length);
        for (let i = 0; i < digits.width; i++) codes.push(0);
      } else if (literal !== undefined && !/\d/.test(literal)) {
        for (let i = 0; i < literal.length; i++) literalPlaces.push(codes.push(literal.charCodeAt(i)) - 1);
      } else return undefined;
    }
    return codes.length > MAX_LENGTH ? undefined : new FixedLayout(codes, literalPlaces, places);
  }

  /** `local` counts the seconds from 1970-01-01 00:00:00 on a local clock. */
  format(local: number): string | undefined {
    const epochDay = Math.floor(local / SECONDS_PER_DAY);
    const seconds = (local - epochDay * SECONDS_PER_DAY) | 0;
    const { year, month, day } = fromEpochDay(epochDay);
    if (year < FIRST_YEAR || year > LAST_YEAR) return undefined;
    if (this.year !== ABSENT) {
      this.write(this.year, (year / 100) | 0);
      this.write(this.year + 2, year % 100);
    }
    this.write(this.month, month);
    this.write(this.day, day);
    this.write(this.hour, (seconds / 3600) | 0);
    this.write(this.minute, ((seconds / 60) | 0) % 60);
    this.write(this.second, seconds % 60);
    return String.fromCharCode.apply(null, this.codes);
  }

  parse(text: string): number | undefined {
    if (!this.isWhole || text.length !== this.codes.length) return undefined;
    for (const place of this.literalPlaces) if (text.charCodeAt(place) !== this.codes[place]) return undefined;
    const year = twoDigitsAt(text, this.year) * 100 + twoDigitsAt(text, this.year + 2);
    const month = twoDigitsAt(text, this.month);
    const day = twoDigitsAt(text, this.day);
    const seconds = clockSeconds(read(text, this.hour), read(text, this.minute), read(text, this.second));
    if (year < FIRST_YEAR || seconds < 0 || !isValidDate(year, month, day)) return undefined;
    return toEpochDay(year, month, day) * SECONDS_PER_DAY + seconds;
  }

  private write(place: number, value: number): void {
    if (place === ABSENT) return;
    this.codes[place] = 48 + ((value / 10) | 0);
    this.codes[place + 1] = 48 + ((value | 0) % 10);
  }
}

function read(text: string, place: number): number {
  return place === ABSENT ? 0 : twoDigitsAt(text, place);
}
