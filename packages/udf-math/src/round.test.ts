import { Decimal } from '@skep/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bround, round } from './index.js';

const nearMidpoints = fc
  .tuple(fc.integer({ min: -1e9, max: 1e9 }), fc.integer({ min: -12, max: 8 }))
  .map(([digits, exponent]) => Number(`${digits}5e${exponent}`));
const fractional = fc
  .oneof(nearMidpoints, fc.double({ noNaN: true, noDefaultInfinity: true }))
  .filter((x) => x !== (x | 0));

test.each([
  ['half-up', round],
  ['half-even', bround],
] as const)('a double is rounded %s by the digits that it prints as', (rounding, fn) => {
  fc.assert(
    fc.property(fractional, fc.integer({ min: -9, max: 24 }), (x, places) => {
      expect(fn(x, places)).toBe(Decimal.of(String(x)).round(places, rounding).toNumber());
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('NaN and the infinities stay as they are', () => {
  for (const x of [Number.NaN, Infinity, -Infinity]) expect(round(x, 2)).toBe(x);
});

test('a bigint keeps digits that a double would lose', () => {
  expect(round(9007199254740993005n, -1)).toBe(9007199254740993010n);
  expect(bround(9007199254740993005n, -1)).toBe(9007199254740993000n);
});

test('absurd places are answered without building their power of ten', () => {
  expect(round(1.5, 2147483647)).toBe(1.5);
  expect(round(15n, -2147483648)).toBe(0n);
  expect(round(Decimal.of('1.5'), -2147483648)).toEqual(Decimal.of(0));
});
