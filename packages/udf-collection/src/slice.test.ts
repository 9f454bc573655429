import { expect, test } from 'vitest';
import { arraySlice, slice } from './index.js';

test('a start outside the array gives no items', () => {
  expect([slice([1, 2], 3), slice([1, 2], -3, 2)]).toEqual([[], []]);
});

test('a start or a length that means nothing is an error', () => {
  expect(() => slice([1], 0)).toThrow('slice counts from 1, or back from -1, so it cannot start at 0.');
  expect(() => slice([1], 1, -1)).toThrow('slice needs a length of 0 or more, not -1.');
  expect(() => arraySlice([1], -1, 1)).toThrow('array_slice needs a start and a length of 0 or more, not -1 and 1.');
});
