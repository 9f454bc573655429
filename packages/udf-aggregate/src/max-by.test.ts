import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maxBy, minBy } from './index.js';

test('the k best rows are the first k of a stable sort', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9), { minLength: 1, size: 'medium' }), fc.integer({ min: 1, max: 5 }), (keys, k) => {
      const rows = keys.map((key, id): [number, number, number] => [id, key, k]);
      const firstIds = (compare) =>
        rows
          .toSorted(compare)
          .slice(0, k)
          .map(([id]) => id);
      expect(maxBy(rows)).toEqual(firstIds((a, b) => b[1] - a[1]));
      expect(minBy(rows)).toEqual(firstIds((a, b) => a[1] - b[1]));
    }),
    { seed: 1 },
  );
});

test('a NULL value can win, but a NULL key cannot', () => {
  expect(
    maxBy([
      ['a', 1],
      [null, 2],
      ['c', null],
    ]),
  ).toBeNull();
  expect(
    minBy([
      ['a', 1],
      [null, 2],
      ['c', null],
    ]),
  ).toBe('a');
});
