import type { HiveDate } from '../../values/date.js';
import { Decimal } from '../../values/decimal.js';
import { TimeZone } from '../../values/time-zone.js';
import { Timestamp } from '../../values/timestamp.js';
import { ZonedTimestamp } from '../../values/zoned-timestamp.js';
import { type CastRule, type Conversions, familyOf } from '../cast-rule.js';
import { textToTimestamp } from '../text-to-time.js';

/** About 285 million years either way; past it, seconds are no longer exact. */
const MAX_SECONDS = Number.MAX_SAFE_INTEGER;

function secondsToTimestamp(value: Decimal | null): Timestamp | null {
  if (value === null || Math.abs(value.toNumber()) > MAX_SECONDS) return null;
  const whole = value.round(0, 'floor');
  return new Timestamp(Number(whole.unscaled)).plus(0, Number(value.subtract(whole).round(9).unscaled));
}

function doubleToTimestamp(value: number): Timestamp | null {
  return secondsToTimestamp(Decimal.parse(String(value))?.round(9, 'down') ?? null);
}

/** Integers count milliseconds, while fractional numbers count seconds. A zone after a text is dropped. */
const TO_TIMESTAMP: Conversions<Timestamp> = {
  boolean: (value: boolean) => Timestamp.fromMillis(Number(value)),
  small: (value: number) => Timestamp.fromMillis(value),
  bigint: (value: bigint) => secondsToTimestamp(new Decimal(value, 3)),
  float: doubleToTimestamp,
  double: doubleToTimestamp,
  decimal: secondsToTimestamp,
  string: textToTimestamp,
};

/** Apart from the others, which need decimals. */
export const timeToTimestamp: CastRule = (from, to) => {
  if (to.kind !== 'timestamp') return undefined;
  if (from.kind === 'date') return (value: HiveDate) => Timestamp.at(value);
  return from.kind === 'timestamptz' ? (value: ZonedTimestamp) => value.local : undefined;
};

export const toTimestamp: CastRule = (from, to, context) =>
  to.kind === 'timestamp' ? (TO_TIMESTAMP[familyOf(from)] ?? timeToTimestamp(from, to, context)) : undefined;

export const toZonedTimestamp: CastRule = (from, to, context) => {
  const family = to.kind === 'timestamptz' ? familyOf(from) : undefined;
  if (family === 'string') return (value: string) => ZonedTimestamp.parse(value, TimeZone.of(context.timeZone));
  if (family !== 'date' && family !== 'timestamp') return undefined;
  return (local: HiveDate | Timestamp) => ZonedTimestamp.at(local, context.timeZone);
};
