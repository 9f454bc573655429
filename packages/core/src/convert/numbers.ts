import type { IntegerKind } from '../types/hive-type.js';
import { javaTrim } from '../values/text.js';

export const MIN_BIGINT = -(2n ** 63n);
export const MAX_BIGINT = 2n ** 63n - 1n;

export const INTEGER_BITS: Readonly<Record<IntegerKind, number>> = { tinyint: 8, smallint: 16, int: 32, bigint: 64 };

const INTEGER_TEXT = /^([+-]?)(?=\.?\d)(\d*)(?:\.\d*)?$/;
const DOUBLE_TEXT = /^[+-]?(?:NaN|Infinity|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?[dDfF]?)$/;
const HEX_DOUBLE_TEXT = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)[df]?$/i;
const POINT = 46;

/** The value of a short run of digits, which is what most numbers in data are; otherwise -1. */
function plainDigits(text: string): number {
  if (text.length === 0 || text.length > 15) return -1;
  let value = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}

/** The same where there may be a point. The digits and the power of ten are exact, so the quotient is rounded once. */
function plainFraction(text: string): number {
  if (text.length === 0 || text.length > 15) return -1;
  let digits = 0;
  let power = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      power *= 10;
    } else if (digit === POINT - 48 && power === 0 && i > 0) power = 1;
    else return -1;
  }
  return power === 0 ? digits : digits / power;
}

/** Reads a bigint as Hive does: a fraction is dropped, and an exponent or an overflow gives NULL. */
export function parseBigint(text: string): bigint | null {
  const plain = plainDigits(text);
  if (plain >= 0) return BigInt(plain);
  const match = INTEGER_TEXT.exec(text);
  if (match === null) return null;
  const value = BigInt(`${match[1]}0${match[2]}`);
  return value < MIN_BIGINT || value > MAX_BIGINT ? null : value;
}

/** The same for an integer of up to 32 bits. */
export function parseInteger(text: string, bits: number): number | null {
  const plain = plainDigits(text);
  const value = plain >= 0 ? plain : Number(parseBigint(text) ?? Number.NaN);
  return (value << (32 - bits)) >> (32 - bits) === value ? value : null;
}

/** `0x1.8p1` is 1.5 × 2^1. */
function parseHexDouble(text: string): number | null {
  const match = HEX_DOUBLE_TEXT.exec(text);
  if (match === null) return null;
  const [, sign, whole, fraction = '', exponent] = match;
  const digits = Number(`0x${whole}${fraction}`);
  const size = digits === 0 ? 0 : (digits / 16 ** fraction.length) * 2 ** Number(exponent);
  return sign === '-' ? -size : size;
}

/** Reads a double as Java does. NULL if the text is not one. */
export function parseDouble(text: string): number | null {
  const plain = plainFraction(text);
  if (plain >= 0) return plain;
  const trimmed = javaTrim(text);
  return DOUBLE_TEXT.test(trimmed) ? Number.parseFloat(trimmed) : parseHexDouble(trimmed);
}

/** Java's `(int) value`: toward zero, NaN as 0, and stopping at the ends of the range. */
export function doubleToInt(value: number): number {
  return value >= 2147483647 ? 2147483647 : value <= -2147483648 ? -2147483648 : value | 0;
}

/** Java's `(long) value`. */
export function doubleToBigint(value: number): bigint {
  // V8 converts an int in place, and calls its runtime for any other number.
  if (!(Math.abs(value) >= 2 ** 31)) return BigInt(value | 0);
  return value >= 2 ** 63 ? MAX_BIGINT : value <= -(2 ** 63) ? MIN_BIGINT : BigInt(Math.trunc(value));
}
