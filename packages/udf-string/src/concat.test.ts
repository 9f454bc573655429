import { argumentPreparer, createContext, definitionOf, typeOfValue } from '@skep/core';
import { expect, test } from 'vitest';
import { concat } from './concat.js';

test('binaries are joined as bytes, even if they are not text', () => {
  expect(concat(Uint8Array.of(255), Uint8Array.of(254, 0))).toEqual(Uint8Array.of(255, 254, 0));
});

test('in a query, other values are joined as their text', () => {
  const args = ['a', 1, true, 2.5];
  const call = { types: args.map(typeOfValue), constants: [], context: createContext() };
  const binding = definitionOf(concat).bind(call);
  argumentPreparer(call, binding)(args);
  expect(binding.instantiate()(...args)).toBe('a1TRUE2.5');
});
