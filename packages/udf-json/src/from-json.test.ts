import { Decimal, HiveDate, Timestamp, typeName, typeOfValue } from '@skep/core';
import { expect, test } from 'vitest';
import { fromJson, jsonValid, toJson } from './index.js';

test('from_json reads back what to_json writes, to the last digit', () => {
  const value = {
    id: -(2n ** 63n),
    exact: Decimal.of('12345678901234567890.123456789012345670'),
    doubles: [0.1, 1e21, Number.NaN, Number.NEGATIVE_INFINITY, null],
    text: '"\\\n\u001f中😀',
    bytes: Uint8Array.of(0, 255),
    ['__proto__']: true,
    'a "b"': new Map([[HiveDate.of('2024-02-29'), Timestamp.of('2024-02-29 01:02:03.000000004')]]),
  };
  const json = toJson(value);
  expect(jsonValid(json)).toBe(true);
  expect(fromJson(json, typeName(typeOfValue(value)))).toEqual(value);
});

test('an integer is exact or NULL', () => {
  expect(fromJson('[127, 128, 1.0, 1e2, 1.5, true, [1]]', 'array<tinyint>')).toEqual([
    127,
    null,
    1,
    100,
    null,
    null,
    null,
  ]);
});

test('a value of the wrong shape is NULL, and the rest is kept', () => {
  expect(fromJson('{"a": 1, "b": {"1": true, "x": true}}', 'struct<a:array<int>,b:map<int,boolean>>')).toEqual({
    a: null,
    b: new Map([[1, true]]),
  });
});

test('a NULL key cannot be written', () => {
  expect(() => toJson(new Map([[null, 1]]))).toThrow('JSON cannot hold a map with a NULL key.');
});

test('an integer is read up to the edge of its type, and is NULL past it', () => {
  expect(fromJson('[-0, 99, 127, 128, -128, -129]', 'array<tinyint>')).toEqual([0, 99, 127, null, -128, null]);
  expect(fromJson('[999999999999999999, 9223372036854775808]', 'array<bigint>')).toEqual([999999999999999999n, null]);
});
