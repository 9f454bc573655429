import { createContext, definitionOf, STRING } from '@skep/core';
import { expect, test } from 'vitest';
import { getJsonObject } from './get-json-object.js';

test.each([
  ['1.50', '1.5'],
  ['1e2', '100.0'],
  ['-0', '0'],
  ['-0.0', '-0.0'],
  ['0.0001', '1.0E-4'],
  ['12345678.9', '1.23456789E7'],
  ['1e999', 'Infinity'],
  ['[1e999, 1.10, 123456789012345678901234567890]', '["Infinity",1.1,123456789012345678901234567890]'],
  ['{"x":1, "y":2, "x":3}', '{"x":3,"y":2}'],
  ['"a\tb"', 'a\tb'],
  ['"\\q\\/\\u00e9\\ud83d\\ude00"', 'q/é😀'],
  ['["\\u001f\\b"]', '["\\u001F\\b"]'],
  ['"\\ud83d"', '?'],
  ['""', ''],
  ['null', null],
  ['1, "a": null', null],
  ['1, "\\u0061": 2', '2'],
  ['1} and then {', '1'],
])('the value %s is spelled %s', (value, spelled) => {
  expect(getJsonObject(`{"a":${value}}`, '$.a')).toBe(spelled);
});

test.each(['01', '1.', '.5', '+1', '1e', '-', 'NaN', 'truex', '"\\u12"', "'x'", '[1,]', '{"c"}', '1,', '"open', '[1}'])(
  'the damage %s after the key gives NULL',
  (damage) => expect(getJsonObject(`{"a":1,"b":${damage}}`, '$.a')).toBeNull(),
);

test.each([
  ['[1, 2]', '$', '[1,2]'],
  ['1', '$', null],
  ['[1]', '$[*]', '1'],
  ['[1,2]', '$.[0]', '1'],
  ['[{"a":1}]', '$.a', null],
  ['[{"a":1},{"a":[2,3]}]', '$[*].a', '[1,2,3]'],
  ['{"a":[{"b":1},{"c":2}]}', '$.a.b', '[1]'],
  ['{"a":[[1,2],[3],4]}', '$.a[*][0]', '[1,3]'],
  ['{"a":[null,null]}', '$.a[*]', '[null,null]'],
  ['{"a":[1]}', '$.a[-1]', '[1]'],
  ['{"a":[1]}', '$.a[99999999999]', null],
  ['{"a":{"b":1},"a":{}}', '$.a.b', null],
  ['{"a b":1}', '$.a b', '1'],
  ['{"user":1,"user名":2}', '$.user名', '2'],
  ['{"a":1}', '$.__proto__', null],
  ['{"a":1}', '$.a.', null],
  ['{"a":1}', '$.*', null],
  ['{"a":1}', 'a', null],
])('%s at %s is %s', (json, path, found) => {
  expect(getJsonObject(json, path)).toBe(found);
});

test('nesting is limited to 1,000 levels', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  expect(getJsonObject(nested(1000), '$')).toBe(nested(1000));
  expect(() => getJsonObject(nested(1001), '$')).toThrow('The JSON is nested more than 1000 deep, which is the limit.');
});

test('fused calls give the result of each, a NULL path included', () => {
  const context = createContext();
  const calls = ['$.a', null, '$.b.c', '$.a'].map((path) => ({
    types: [STRING, STRING],
    constants: [undefined, path],
    context,
  }));
  const read = definitionOf(getJsonObject).fuse(calls);
  for (let i = 0; i < 50; i++) expect(read(`{"a":${i},"b":{"c":"第${i}"}}`)).toEqual([`${i}`, null, `第${i}`, `${i}`]);
});
