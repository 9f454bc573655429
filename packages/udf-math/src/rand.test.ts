import { expect, test } from 'vitest';
import { rand } from './index.js';

const draw = (seed) => {
  const fresh = rand.using({});
  return Array.from({ length: 1000 }, () => fresh(seed));
};

test('a seed gives the same sequence of different numbers each time', () => {
  expect(draw(-7n)).toEqual(draw(-7n));
  expect(new Set([...draw(-7n), ...draw(8n)]).size).toBe(2000);
  expect(draw(-7n).every((x) => x !== null && x >= 0 && x < 1)).toBe(true);
});

test('a NULL seed is the seed 0', () => {
  expect(draw(null)).toEqual(draw(0n));
});
