import type { HiveType } from '../types/hive-type.js';
import type { HiveDate } from './date.js';
import type { Decimal } from './decimal.js';
import type { IntervalDayTime, IntervalYearMonth } from './interval.js';
import type { Timestamp } from './timestamp.js';
import type { PrimitiveValue } from './value.js';
import type { ZonedTimestamp } from './zoned-timestamp.js';

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Java's usual way to add one more item to a hash. */
export function mixHash(hash: number, item: number): number {
  return (Math.imul(hash, 31) + item) | 0;
}

function ofLong(value: bigint): number {
  bits.setBigInt64(0, value);
  return bits.getInt32(0) ^ bits.getInt32(4);
}

function ofDouble(value: number): number {
  bits.setFloat64(0, value);
  return Number.isNaN(value) ? 0x7ff80000 : bits.getInt32(0) ^ bits.getInt32(4);
}

function ofFloat(value: number): number {
  bits.setFloat32(0, value);
  return Number.isNaN(value) ? 0x7fc00000 : bits.getInt32(0);
}

function ofMagnitude(value: bigint): number {
  return value === 0n ? 0 : mixHash(ofMagnitude(value >> 32n), Number(value & 0xffffffffn));
}

function ofDecimal(value: Decimal): number {
  const { unscaled, scale } = value.trimmed().abs();
  return mixHash(ofMagnitude(unscaled) * value.sign, scale);
}

function ofString(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = mixHash(hash, text.charCodeAt(i));
  return hash;
}

function ofBytes(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => mixHash(hash, (byte << 24) >> 24), 1);
}

function ofDuration({ seconds, nanos }: IntervalDayTime): number {
  return (Math.imul(17 * 37 + ofLong(BigInt(seconds)), 37) + nanos) | 0;
}

/** `hashCode()` of the Java objects that hold values of a primitive type in Hive. */
export function javaHasher(type: HiveType): (value: PrimitiveValue) => number {
  const hashers: Partial<Record<HiveType['kind'], (value: never) => number>> = {
    boolean: (value: boolean) => (value ? 1231 : 1237),
    bigint: ofLong,
    float: ofFloat,
    double: ofDouble,
    decimal: ofDecimal,
    string: ofString,
    char: ofString,
    varchar: ofString,
    binary: ofBytes,
    date: (value: HiveDate) => value.epochDay,
    timestamp: ({ seconds, nanos }: Timestamp) => ofLong((BigInt(seconds) << 30n) | BigInt(nanos)),
    timestamptz: ({ instant }: ZonedTimestamp) => (ofLong(BigInt(instant.seconds)) + 51 * instant.nanos) | 0,
    interval_year_month: (value: IntervalYearMonth) => value.months,
    interval_day_time: ofDuration,
  };
  return (hashers[type.kind] ?? Number) as (value: PrimitiveValue) => number;
}
