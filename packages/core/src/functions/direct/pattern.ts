// Sums up a call's values in one number. Calls with the same pattern get the same overload and types.

import { tagOf } from '../../values/tag.js';

const NULL = 1;
/** The digits from NULL to here are numbers, each of which fits no more types than those before it. */
const FRACTION = 6;
const LAST_PRIMITIVE = 12;
const BASE = LAST_PRIMITIVE * 2 + 1;
const UNKNOWN = Number.NaN;

function digitOfNumber(value: number): number {
  if (!Number.isSafeInteger(value)) return FRACTION;
  if (value >= -128 && value < 128) return Object.is(value, -0) ? UNKNOWN : 2;
  return value >= -32768 && value < 32768 ? 3 : (value | 0) === value ? 4 : 5;
}

function digitOfPrimitive(value: unknown): number {
  if (typeof value === 'string') return 7;
  if (typeof value === 'number') return digitOfNumber(value);
  if (typeof value === 'bigint') return 8;
  if (typeof value === 'boolean') return 9;
  if (value === null) return NULL;
  if (value instanceof Uint8Array) return 10;
  const tag = tagOf(value);
  return tag === 'date' ? 11 : tag === 'timestamp' ? LAST_PRIMITIVE : UNKNOWN;
}

function digitOfArray(items: readonly unknown[]): number {
  let common = NULL;
  for (let i = 0; i < items.length; i++) {
    const digit = digitOfPrimitive(items[i]);
    if (digit === common || digit === NULL) continue;
    if (common !== NULL && !(digit <= FRACTION && common <= FRACTION)) return UNKNOWN;
    common = Math.max(common, digit);
  }
  return LAST_PRIMITIVE + common;
}

/** It is no safe integer where the values take a closer look. */
export function patternOf(args: readonly unknown[]): number {
  let pattern = 0;
  for (let i = 0; i < args.length; i++) {
    const value = args[i];
    pattern = pattern * BASE + (Array.isArray(value) ? digitOfArray(value) : digitOfPrimitive(value));
  }
  return pattern;
}
