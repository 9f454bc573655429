import type { IntegerKind } from '../types/hive-type.js';
import { javaTrim } from '../values/text.js';

export const MIN_BIGINT = -(2n ** 63n);
export const MAX_BIGINT = 2n ** 63n - 1n;

export const INTEGER_BITS: Readonly<Record<IntegerKind, number>> = { tinyint: 8, smallint: 16, int: 32, bigint: 64 };

const INTEGER_TEXT = /^([+-]?)(?=[\d.])(\d*)(?:\.\d*)?$/;
const DOUBLE_TEXT = /^[+-]?(?:NaN|Infinity|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?[dDfF]?)$/;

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

/** Reads a double as Java does. NULL if the text is not one. */
export function parseDouble(text: string): number | null {
  const plain = plainDigits(text);
  if (plain >= 0) return plain;
  const trimmed = javaTrim(text);
  return DOUBLE_TEXT.test(trimmed) ? Number.parseFloat(trimmed) : null;
}

/** Java's `(int) value`: toward zero, NaN as 0, and stopping at the ends of the range. */
export function doubleToInt(value: number): number {
  return value >= 2147483647 ? 2147483647 : value <= -2147483648 ? -2147483648 : value | 0;
}

/** Java's `(long) value`. */
export function doubleToBigint(value: number): bigint {
  if (Number.isNaN(value)) return 0n;
  return value >= 2 ** 63 ? MAX_BIGINT : value <= -(2 ** 63) ? MIN_BIGINT : BigInt(Math.trunc(value));
}

/** Spells a double as Java does: `1.0`, `0.001`, `1.0E7`. */
export function formatDouble(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  const size = Math.abs(value);
  if (size === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  if (size >= 1e-3 && size < 1e7) return Number.isInteger(value) ? `${value}.0` : String(value);
  const shortest = value.toExponential();
  return (shortest.includes('.') ? shortest : value.toExponential(1)).replace(/e\+?/, 'E');
}

/** The double with the fewest digits that is still this float: 0.1, not 0.10000000149011612. */
export function shortestFloat(value: number): number {
  if (!Number.isFinite(value) || value === 0) return value;
  for (let digits = 2; ; digits++) {
    const candidate = Number(value.toPrecision(digits));
    if (digits === 9 || Math.fround(candidate) === value) return candidate;
  }
}

export function formatFloat(value: number): string {
  return formatDouble(shortestFloat(value));
}
