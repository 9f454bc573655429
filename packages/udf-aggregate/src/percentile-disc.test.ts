import { DOUBLE } from '@skep/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aggregateRuns } from '../test/run.js';
import { percentileDisc } from './index.js';

test('it is the value that a full sort puts at the rank', () => {
  const value = fc.oneof(fc.nat(5), fc.double({ min: 1, noNaN: true }));
  const lists = fc.array(value, { minLength: 1, maxLength: 500, size: 'max' });
  fc.assert(
    fc.property(lists, fc.nat(100), (values, percent) => {
      const expected = new Float64Array(values).sort()[Math.ceil((values.length - 1) * (percent / 100))];
      expect(percentileDisc(values.map((x) => [x, percent / 100]))).toBe(expected);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('NaN counts as the largest value', () => {
  const rows = Array.from({ length: 101 }, (_, i): [number, number] => [i % 3 === 0 && i > 50 ? Number.NaN : i, 0.5]);
  expect(percentileDisc(rows)).toBe(50);
});

test('WITHIN GROUP takes the fraction first, and counts from the top when descending', async () => {
  const site = { types: [DOUBLE, DOUBLE], order: [{ descending: true, nullsFirst: true }] };
  expect(await aggregateRuns(percentileDisc, site, [[1, null, 2, 3, 4].map((x) => [0.25, x])])).toBe(3);
});

test('a fraction out of range, or one that changes within the group, is an error', () => {
  expect(() => percentileDisc([[1, 50]])).toThrow("A percentile's fraction must be from 0 to 1, not 50.");
  expect(() =>
    percentileDisc([
      [1, 0.1],
      [2, 0.2],
    ]),
  ).toThrow("A percentile's fraction must be the same in a whole group, but was 0.1 and then 0.2.");
});
