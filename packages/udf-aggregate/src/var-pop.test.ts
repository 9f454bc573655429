import { expect, test } from 'vitest';
import { covarPop, stddevPop, varPop } from './index.js';

test('large values that lie close together lose no accuracy', () => {
  const times = [1, 2, 3, 4].map((n) => 1_700_000_000_000 + n);
  expect(varPop(times.map((x) => [x]))).toBe(1.25);
  expect(covarPop(times.map((x) => [x, -x]))).toBe(-1.25);
});

test('equal values have no spread at all', () => {
  expect(stddevPop(Array.from({ length: 7 }, () => [0.1]))).toBe(0);
});
