import { isPlainObject, tagOf } from '@skep/core';

export const DEFAULT_TOLERANCE = 1e-9;

type Entry = readonly [unknown, unknown];

function closeEnough(actual: number, expected: number, tolerance: number): boolean {
  if (!Number.isFinite(actual) || !Number.isFinite(expected)) return Object.is(actual, expected);
  // Whole numbers may be ids, of which a near one is just as wrong as a far one.
  if (Number.isSafeInteger(actual) && Number.isSafeInteger(expected)) return actual === expected;
  const size = Math.max(1, Math.min(Math.abs(actual), Math.abs(expected)));
  return Math.abs(actual - expected) <= tolerance * size;
}

/** Takes out of `items` the first that `fits`, and tells whether there was one. */
export function takeFirst<Item>(items: Item[], fits: (item: Item) => boolean): boolean {
  const index = items.findIndex(fits);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

function sameEntries(actual: Entry[], expected: Entry[], same: (a: Entry, b: Entry) => boolean): boolean {
  return actual.length === expected.length && expected.every((entry) => takeFirst(actual, (one) => same(one, entry)));
}

function withoutTrailingZeros(decimal: unknown): string {
  return String(decimal)
    .replace(/(\.\d*?)0+$/, '$1')
    .replace(/\.$/, '');
}

/**
 * Whether a value is the expected one, which may be written the easy way: a number for a bigint or a decimal, a text
 * for a decimal or a time, an object for a map, and a field's name in any case.
 */
export function matches(actual: unknown, expected: unknown, tolerance: number): boolean {
  const same = (a: unknown, b: unknown): boolean => matches(a, b, tolerance);
  if (actual === null || expected === null || expected === undefined) return actual === (expected ?? null);
  if (typeof actual === 'number') return typeof expected === 'number' && closeEnough(actual, expected, tolerance);
  if (typeof actual === 'bigint') return actual === (Number.isSafeInteger(expected) ? BigInt(+expected) : expected);
  if (tagOf(actual) === 'decimal') return withoutTrailingZeros(actual) === withoutTrailingZeros(expected);
  if (tagOf(actual) !== undefined) return String(actual) === String(expected);
  if (actual instanceof Uint8Array) return expected instanceof Uint8Array && Buffer.compare(actual, expected) === 0;
  if (Array.isArray(actual)) {
    return Array.isArray(expected) && actual.length === expected.length && actual.every((a, i) => same(a, expected[i]));
  }
  if (actual instanceof Map && expected instanceof Map) return sameEntries([...actual], [...expected], same);
  if (!isPlainObject(expected)) return actual === expected;
  const entries = Object.entries(expected);
  if (actual instanceof Map) {
    return sameEntries([...actual], entries, (a, b) => String(a[0]) === b[0] && same(a[1], b[1]));
  }
  const sameField = (a: Entry, b: Entry): boolean =>
    String(a[0]).toLowerCase() === String(b[0]).toLowerCase() && same(a[1], b[1]);
  return isPlainObject(actual) && sameEntries(Object.entries(actual), entries, sameField);
}
