import { expect, test } from 'vitest';
import { sortArrayBy } from './index.js';

const [a, b, c] = [
  { size: 2, desc: 'x' },
  { size: 1, desc: 'y' },
  { size: 1, desc: 'x' },
];

test('later fields break ties, and each call may name others', () => {
  expect(sortArrayBy([a, b, c], 'size', 'DESC', 'asc')).toEqual([c, b, a]);
  expect(sortArrayBy([a, b, c], 'desc', 'size', 'desc')).toEqual([b, a, c]);
});

test('a lone "desc" is a field, and a NULL struct comes first', () => {
  expect(sortArrayBy([b, a, null], 'desc')).toEqual([null, a, b]);
});

test('an unknown field is an error that lists the fields', () => {
  expect(() => sortArrayBy([a], 'sise')).toThrow('sort_array_by found no field "sise". The fields are: size, desc.');
});
