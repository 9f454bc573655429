import { createContext, Decimal, decimalType, definitionOf, INT } from '@skep/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trunc } from './trunc.js';

test('a double is cut by its exact value', () => {
  const check = (thousandths, places) => {
    const value = thousandths / 1000;
    expect(trunc(value, places)).toBe(Decimal.of(value.toFixed(100)).round(places, 'down').toNumber());
  };
  fc.assert(fc.property(fc.integer(), fc.integer({ min: -4, max: 25 }), check), { seed: 1, numRuns: 500 });
});

test('large numbers do not overflow', () => {
  expect(trunc(1e30, 2)).toBe(1e30);
  expect(trunc(9_223_372_036_854_775_807n, -1)).toBe(9_223_372_036_854_775_800n);
  expect(trunc(5, -2_000_000_000)).toBe(0);
});

test("constant places become a decimal's scale, while others leave its type", () => {
  const call = (places) => ({
    types: [decimalType(6, 3), INT],
    constants: [undefined, places],
    context: createContext(),
  });
  expect(definitionOf(trunc).bind(call(1)).returns).toEqual(decimalType(4, 1));
  expect(definitionOf(trunc).bind(call(undefined)).returns).toEqual(decimalType(6, 3));
  expect(trunc(Decimal.of('-12.789'), 1)).toEqual(Decimal.of('-12.700'));
});
