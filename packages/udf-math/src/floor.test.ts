import { Decimal } from '@skep/core';
import { expect, test } from 'vitest';
import { ceil, floor } from './index.js';

test('a bigint past 2^53 is its own floor and ceiling', () => {
  expect([floor(9007199254740993n), ceil(9007199254740993n)]).toEqual([9007199254740993n, 9007199254740993n]);
});

test('a decimal of 38 whole digits has a floor', () => {
  expect(floor(Decimal.of('9'.repeat(38)))).toEqual(Decimal.of('9'.repeat(38)));
});
