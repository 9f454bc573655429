import { HiveDate } from '@skep/core';
import { expect, test } from 'vitest';
import { map, mapFromArrays, mapMerge } from './index.js';

test('equal keys that are objects are one key', () => {
  const expected = new Map([[new HiveDate(1), 'b']]);
  expect(map(new HiveDate(1), 'a', new HiveDate(1), 'b')).toEqual(expected);
  expect(mapMerge(map(new HiveDate(1), 'a'), null, map(new HiveDate(1), 'b'))).toEqual(expected);
  expect(mapFromArrays([new HiveDate(1), new HiveDate(1)], ['a', 'b'])).toEqual(expected);
});

test('keys that are not primitive, and keys without values, are refused', () => {
  expect(() => map([1], 1)).toThrow("A map's keys must be primitive, not array<int>.");
  expect(() => mapFromArrays(['a', 'b'], [1])).toThrow('map_from_arrays needs arrays of one length, not 2 and 1.');
});
