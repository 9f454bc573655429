import { Decimal, HiveDate } from '@skep/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrayContains, arrayDistinct, arrayExcept, arrayIntersect, arrayRemove, arrayUnion } from '../index.js';

const items = fc.array(fc.option(fc.integer({ min: 0, max: 30 })), { maxLength: 40, size: 'max' });

test.each([
  ['ints', (n) => n],
  ['dates', (n) => new HiveDate(n)],
  ['structs', (n) => ({ n, tags: [`${n}`] })],
])('short and long arrays of %s act as sets in order of first sight', (_, make) => {
  const wrap = (list) => list.map((n) => (n === null ? null : make(n)));
  const set = (list) => wrap([...new Set(list)]);
  fc.assert(
    fc.property(items, items, (a, b) => {
      expect(arrayDistinct(wrap(a))).toEqual(set(a));
      expect(arrayUnion(wrap(a), wrap(b))).toEqual(set([...a, ...b]));
      expect(arrayIntersect(wrap(a), wrap(b))).toEqual(set(a.filter((n) => b.includes(n))));
      expect(arrayExcept(wrap(a), wrap(b))).toEqual(set(a.filter((n) => !b.includes(n))));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('NaN equals itself', () => {
  expect(arrayDistinct([Number.NaN, Number.NaN])).toEqual([Number.NaN]);
  expect(arrayContains([1.5, Number.NaN], Number.NaN)).toBe(true);
  expect(arrayRemove([1.5, Number.NaN], Number.NaN)).toEqual([1.5]);
});

test('decimals are equal whatever their scale', () => {
  expect(arrayContains([Decimal.of('1.50')], Decimal.of('1.5'))).toBe(true);
  expect(arrayContains([Decimal.of('1.5')], Decimal.of('1.54'))).toBe(false);
});

test('a text is not looked for among numbers', () => {
  expect(() => arrayContains([1], '1')).toThrow(
    "The array's items and the value have no common type: int, string. Cast them to one.",
  );
});
