import {
  type Call,
  type CallSite,
  Decimal,
  decimalType,
  type HiveType,
  isNumericType,
  MAX_DECIMAL_PRECISION,
  type Spec,
  t,
} from '@skep/core';

export type Numeric = number | bigint | Decimal;

/** More places than any double has digits, either way. */
const MAX_PLACES = 1100;
/** 10^22 is the last power of ten that a double holds exactly. */
const MAX_EXACT_PLACES = 22;
const POWERS_OF_TEN = Array.from({ length: MAX_EXACT_PLACES + 1 }, (_, i) => Number(`1e${i}`));

export const numberArgument: Spec<Numeric> = t.matching('number', (actual) =>
  isNumericType(actual) || actual.kind === 'void' ? actual : undefined,
);

function placesOf(places: number | bigint = 0): number {
  return Math.max(-MAX_PLACES, Math.min(MAX_PLACES, Number(places)));
}

/** A decimal's scale becomes the number of places, if that is a constant. */
export function truncatedType({ types, constants }: Call): HiveType {
  const [type] = types;
  if (type.kind !== 'decimal' || (types.length > 1 && constants[1] === undefined)) return type;
  const whole = type.precision - type.scale;
  const places = placesOf((constants[1] ?? 0) as number | bigint);
  const scale = Math.min(Math.max(places, 0), MAX_DECIMAL_PRECISION - whole);
  return decimalType(Math.max(whole + scale, 1), scale);
}

/** Every digit of a double: 0.29 is 0.28999999999999998... */
function exactDecimal(value: number): Decimal {
  let [whole, doublings] = [value, 0];
  for (; !Number.isInteger(whole); doublings++) whole *= 2;
  return new Decimal(BigInt(whole) * 5n ** BigInt(doublings), doublings);
}

/** The upper half of a double's bits, so that products of halves are exact. */
function upperHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}

/** What rounding took from `a * b` (Dekker's product). */
function productError(a: number, b: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

function truncateDouble(value: number, places: number): number {
  if (!Number.isFinite(value)) return value;
  if (Math.abs(places) <= MAX_EXACT_PLACES) {
    const power = POWERS_OF_TEN[Math.abs(places)];
    if (places <= 0) return value - (value % power);
    const size = Math.abs(value);
    const scaled = size * power;
    if (scaled < 2 ** 52) {
      const roundedUp = Number.isInteger(scaled) && productError(size, power) < 0;
      // Adding zero turns -0 into 0.
      return (Math.sign(value) * (roundedUp ? scaled - 1 : Math.floor(scaled))) / power + 0;
    }
  }
  return exactDecimal(value).round(places, 'down').toNumber();
}

function truncatorFor(type: HiveType): (value: never, places: number) => Numeric {
  switch (type.kind) {
    case 'decimal':
      return (value: Decimal, places) => value.round(Math.min(places, type.scale), 'down').round(type.scale);
    case 'bigint':
      return (value: bigint, places) => (places >= 0 ? value : value - (value % 10n ** BigInt(-places)));
    case 'float':
      return (value: number, places) => Math.fround(truncateDouble(value, places));
    case 'double':
      return truncateDouble;
    default:
      return (value: number, places) => (places >= 0 ? value : truncateDouble(value, places) | 0);
  }
}

export function truncator({ returns }: CallSite): (value: Numeric, places?: number | bigint) => Numeric {
  const truncate = truncatorFor(returns);
  return (value, places) => truncate(value as never, placesOf(places));
}
