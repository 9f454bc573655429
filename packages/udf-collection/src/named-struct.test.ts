import { expect, test } from 'vitest';
import { namedStruct } from './index.js';

test('any name is an own field, in lower case', () => {
  expect(Object.entries(namedStruct('__proto__', 1, 'City', 'Oslo') ?? {})).toEqual([
    ['__proto__', 1],
    ['city', 'Oslo'],
  ]);
});

test('a repeated name, a NULL name and a missing value are refused', () => {
  expect(() => namedStruct('a', 1, 'A', 2)).toThrow('named_struct got the name "a" twice.');
  expect(() => namedStruct(null, 1)).toThrow('named_struct cannot take NULL as the name of a field.');
  expect(() => namedStruct('a')).toThrow('named_struct takes pairs of a name and a value, but the last has no value.');
});
