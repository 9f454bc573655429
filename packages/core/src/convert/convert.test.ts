import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  caster,
  commonType,
  comparisonType,
  conformer,
  createContext,
  formatDouble,
  formatFloat,
  formatter,
  parseDouble,
  parseTypeName,
  typeName,
} from '../index.js';

const context = createContext({ timeZone: 'UTC' });
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 1000 });

describe('spelling', () => {
  const wholes = fc.bigInt({ min: -(2n ** 64n), max: 2n ** 64n }).map(Number);

  test('every double reads back equal', () => {
    holds(fc.property(fc.oneof(fc.double(), wholes), (value) => Object.is(parseDouble(formatDouble(value)), value)));
  });

  test('a plain fraction is read as the nearest double', () => {
    holds(fc.property(fc.stringMatching(/^\d{1,9}\.\d{0,9}$/), (text) => parseDouble(text) === Number(text)));
  });

  test('every float reads back equal', () => {
    const floats = fc.oneof(fc.float(), wholes.map(Math.fround), fc.integer().map(Math.fround));
    holds(fc.property(floats, (value) => Object.is(Math.fround(parseDouble(formatFloat(value))), value)));
  });

  test('a nested value is JSON, except for its keys', () => {
    const format = formatter(parseTypeName('struct<a:array<string>,m:map<int,double>>'));
    expect(format({ a: ['"中"', null], m: new Map([[1, 2]]) })).toBe('{"a":["\\"中\\"",null],"m":{1:2.0}}');
  });
});

describe('casts', () => {
  test.each([
    ['int', 300, 'tinyint', '44'],
    ['string', '300', 'tinyint', 'NULL'],
    ['string', '.', 'int', 'NULL'],
    ['double', 1e300, 'bigint', '9223372036854775807'],
    ['float', Math.fround(0.1), 'decimal(20,19)', '0.1000000000000000000'],
    ['string', '🐝🐝🐝', 'varchar(2)', '🐝🐝'],
    ['array<string>', ['1', 'x'], 'array<int>', '[1,null]'],
    [
      'map<double,int>',
      new Map([
        [1.1, 1],
        [1.2, 2],
      ]),
      'map<int,int>',
      '{1:2}',
    ],
  ])('%s %o as %s is %s', (from, value, to, printed) => {
    const type = parseTypeName(to);
    expect(formatter(type)(caster(parseTypeName(from), type, context)(value))).toBe(printed);
  });

  test('there is none from a number to a date or a binary', () => {
    const casts = ['date', 'binary'].map((to) => caster(parseTypeName('int'), parseTypeName(to), context));
    expect(casts).toEqual([undefined, undefined]);
  });
});

test.each([
  ['int', 'decimal(3,2)', 'decimal(12,2)', 'decimal(12,2)'],
  ['decimal(38,0)', 'decimal(5,5)', 'decimal(38,0)', 'decimal(38,0)'],
  ['bigint', 'float', 'float', 'float'],
  ['int', 'string', 'string', 'double'],
  ['date', 'string', 'string', 'date'],
  ['array<int>', 'array<bigint>', 'array<bigint>', 'array<bigint>'],
])('%s and %s are held as %s and compared as %s, in either order', (a, b, held, compared) => {
  for (const pair of [
    [a, b],
    [b, a],
  ]) {
    const types = pair.map((name) => parseTypeName(name));
    expect([commonType(...types), comparisonType(...types)].map((type) => typeName(type))).toEqual([held, compared]);
  }
});

test.each([
  ['int', 2.5],
  ['tinyint', 128],
  ['string', 1],
  ['array<int>', ['1']],
])('a result of type %s cannot be %o', (type, value) => {
  expect(() => conformer(parseTypeName(type))(value)).toThrow('was declared');
});
