import { type CallContext, HiveDate, SECONDS_PER_DAY, Timestamp, TimeZone, toEpochDay } from '@skep/core';
import type { FileMetaData } from 'hyparquet';
import { Unwritable } from '../faults.js';

const JULIAN_DAY_OF_EPOCH = 2_440_588;
const NANOS_PER_SECOND = 1_000_000_000n;
/** 1582-10-15, the first day of the Gregorian calendar. */
const GREGORIAN_START = -141_427;

export const TICKS_PER_SECOND = { MILLIS: 1_000n, MICROS: 1_000_000n, NANOS: NANOS_PER_SECOND } as const;

/** Tells Hive that our timestamps need no shift, and our dates no change of calendar. */
export const TIME_METADATA = [
  { key: 'writer.time.zone', value: 'UTC' },
  { key: 'writer.date.proleptic', value: 'true' },
];

/** How the writer of a file meant its times. */
export interface TimeRules {
  /** The zone whose clock shows what an INT96 meant. */
  int96Zone(): TimeZone;
  date(epochDay: number): HiveDate;
}

/** The day that has the same name in our calendar as this one had in the Julian. */
function fromJulianCalendar(epochDay: number): HiveDate {
  if (epochDay >= GREGORIAN_START) return new HiveDate(epochDay);
  // Counted from 1 March of year 0, so that a leap day is the last of its year.
  const days = epochDay + 719_470;
  const year = Math.floor((4 * days + 3) / 1461);
  const dayOfYear = days - Math.floor((1461 * year) / 4);
  return new HiveDate(toEpochDay(year, 3, 1) + dayOfYear);
}

export function timeRules({ key_value_metadata = [], created_by }: FileMetaData, context: CallContext): TimeRules {
  const notes = new Map(key_value_metadata.map(({ key, value }) => [key, value]));
  const julian = notes.get('writer.date.proleptic') === 'false' || notes.has('org.apache.spark.legacyDateTime');
  // Hive and Spark shift a timestamp to UTC as they write it. Impala and the rest do not.
  const shifted = created_by?.startsWith('parquet-mr');
  return {
    int96Zone: () =>
      TimeZone.find(notes.get('writer.time.zone') ?? '') ?? TimeZone.of(shifted ? context.timeZone : 'UTC'),
    date: julian ? fromJulianCalendar : (epochDay) => new HiveDate(epochDay),
  };
}

export function fromTicks(ticks: bigint, perSecond: bigint): Timestamp {
  const nanos = Number(ticks % perSecond) * (1e9 / Number(perSecond));
  const seconds = Number(ticks / perSecond);
  return nanos < 0 ? new Timestamp(seconds - 1, nanos + 1e9) : new Timestamp(seconds, nanos);
}

/** An INT96 is a Julian day above the nanoseconds of that day. */
export function fromInt96(value: bigint): Timestamp {
  const day = Number(value >> 64n) - JULIAN_DAY_OF_EPOCH;
  const nanos = Number(BigInt.asIntN(64, value));
  const second = Math.floor(nanos / 1e9);
  return new Timestamp(day * SECONDS_PER_DAY + second, nanos - second * 1e9);
}

export function toInt96(value: Timestamp): Uint8Array {
  const day = Math.floor(value.seconds / SECONDS_PER_DAY) + JULIAN_DAY_OF_EPOCH;
  if (day !== (day | 0)) throw new Unwritable('a time that is millions of years away', 'Use STORED AS TEXTFILE.');
  const nanos = value.secondOfDay * 1e9 + value.nanos;
  const bytes = Buffer.allocUnsafe(12);
  bytes.writeUInt32LE(nanos % 2 ** 32, 0);
  bytes.writeUInt32LE(Math.floor(nanos / 2 ** 32), 4);
  bytes.writeInt32LE(day, 8);
  return bytes;
}
