import { createContext, definitionOf, STRING } from '@skep/core';
import { expect, test } from 'vitest';
import { jsonTuple } from './json-tuple.js';

test.each([null, '', '[{"a":1}]', '{"a":1,'])('%s gives one row of NULLs', (json) => {
  expect(jsonTuple(json, 'a', 'b')).toEqual([[null, null]]);
});

test('a key is taken as it is, not as a path', () => {
  expect(jsonTuple('{"a.b":1.50,"":2,"q\\"":3}', 'a.b', '', 'q"', null)).toEqual([['1.5', '2', '3', null]]);
});

test('keys may change from row to row', () => {
  const binding = definitionOf(jsonTuple).bind({ types: [STRING, STRING], constants: [], context: createContext() });
  const { process } = binding.instantiate();
  expect(['a', 'b', null].flatMap((key) => process('{"a":1,"b":2}', key))).toEqual([['1'], ['2'], [null]]);
});
