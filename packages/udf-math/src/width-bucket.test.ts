import { expect, test } from 'vitest';
import { widthBucket } from './index.js';

test('a range as wide as its type does not overflow', () => {
  expect(widthBucket(2_000_000_000, -2147483648, 2147483647, 10)).toBe(10);
  expect(widthBucket(-1n, -(2n ** 63n), 2n ** 63n - 1n, 2)).toBe(1);
  expect(widthBucket(0n, -(2n ** 63n), 2n ** 63n - 1n, 2)).toBe(2);
});

test('no buckets, or an empty range, is an error', () => {
  expect(() => widthBucket(1, 0, 5, 0)).toThrow('width_bucket needs at least 1 bucket, not 0.');
  expect(() => widthBucket(1n, 5n, 5n, 2)).toThrow('width_bucket needs "from" and "to" to differ.');
});
