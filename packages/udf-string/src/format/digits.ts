// A number's decimal digits, rounded as Java rounds them. Signs are the caller's business.

import { Decimal, type Rounding } from '@skep/core';

export type Numeric = number | bigint | Decimal;

/** The two ways in which Java settles a tie. */
export type Ties = Extract<Rounding, 'half-up' | 'half-even'>;

export function isNegative(value: Numeric): boolean {
  return typeof value === 'object' ? value.sign < 0 : value < 0 || Object.is(value, -0);
}

function magnitude(value: Numeric): Decimal {
  return (typeof value === 'object' ? value : Decimal.of(value)).abs();
}

/** Formatter rounds the digits that a double prints as, half up. DecimalFormat rounds its exact value, half even. */
function rounded(value: Numeric, places: number, ties: Ties): Decimal {
  const printed = magnitude(value);
  const exact = ties === 'half-even' && typeof value === 'number' && printed.scale > places;
  return (exact ? Decimal.of(Math.abs(value).toPrecision(100)) : printed).round(places, ties);
}

/** With exactly `places` digits after the point, and no point if that is 0. */
export function fixedDigits(value: Numeric, places: number, ties: Ties): string {
  if (typeof value === 'number') {
    const scaled = Math.abs(value) * 10 ** places;
    // Away from a tie, and with few digits, every way of rounding agrees with plain arithmetic.
    if (scaled < 1e13 && Math.abs((scaled % 1) - 0.5) > 0.01) {
      const digits = `${Math.round(scaled)}`.padStart(places + 1, '0');
      return places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
    }
  }
  return rounded(value, places, ties).toString();
}

function exponentOf({ unscaled, scale }: Decimal): number {
  return unscaled === 0n ? 0 : `${unscaled}`.length - 1 - scale;
}

/** The first `count` significant digits, and the power of ten of the first. */
export function significantDigits(value: Numeric, count: number, ties: Ties): { digits: string; exponent: number } {
  const decimal = rounded(value, count - 1 - exponentOf(magnitude(value)), ties);
  return { digits: `${decimal.unscaled}`.padEnd(count, '0').slice(0, count), exponent: exponentOf(decimal) };
}

/** Puts commas between the groups of digits before the point. */
export function grouped(digits: string, size: number): string {
  const point = digits.indexOf('.');
  let end = point < 0 ? digits.length : point;
  let tail = digits.slice(end);
  for (; end > size; end -= size) tail = `,${digits.slice(end - size, end)}${tail}`;
  return digits.slice(0, end) + tail;
}
