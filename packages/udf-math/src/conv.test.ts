import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conv } from './index.js';

test('a signed integer survives a trip through any base', () => {
  const signed = fc.bigInt({ min: 1n - 2n ** 63n, max: 2n ** 63n - 1n });
  fc.assert(
    fc.property(signed, fc.integer({ min: 2, max: 36 }), (n, base) => {
      const converted = conv(String(n), 10, base);
      expect(converted).toBe(BigInt.asUintN(64, n).toString(base).toUpperCase());
      expect(conv(converted, base, -10)).toBe(String(n));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a number past 64 bits becomes the largest, however long it is', () => {
  expect(conv('9'.repeat(23), 16, 16)).toBe('FFFFFFFFFFFFFFFF');
  expect(conv('1'.repeat(1000), 2, 16)).toBe('FFFFFFFFFFFFFFFF');
});
