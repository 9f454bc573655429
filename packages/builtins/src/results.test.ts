// The engine takes a built-in's objects as they come, so they must need no mending.

import { argumentPreparer, conformer, createContext, definitionOf, typeOfValue } from '@skep/core';
import { expect, test } from 'vitest';
import { builtins } from './index.js';

/** Each value that an example gives, before anything has checked it, with its declared type. */
async function rawResults(definition, example) {
  const call = { types: example.map(typeOfValue), constants: example, context: createContext() };
  const binding = definition.bind(call);
  const args = [...example];
  if (!argumentPreparer(call, binding)(args)) return [];
  const made = await binding.instantiate();
  if (definition.kind === 'udf')
    return [[made(...(binding.lazy ? args.map((arg) => () => arg) : args)), binding.returns]];
  return [...made.process(...args)].flatMap((row) => binding.columns.map(({ type }, i) => [row[i], type]));
}

test('every object that an example gives is already of its declared type', async () => {
  let checked = 0;
  for (const definition of builtins.map(definitionOf).filter(({ kind }) => kind !== 'udaf')) {
    for (const { args } of definition.examples) {
      for (const [value, type] of await rawResults(definition, args)) {
        if (typeof value !== 'object' || type.kind === 'decimal') continue;
        expect.soft(value ?? null, definition.name).toStrictEqual(conformer(type)(value));
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(40);
}, 30_000);
