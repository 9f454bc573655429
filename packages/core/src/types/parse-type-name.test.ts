import { expect, test } from 'vitest';
import { typeName } from './hive-type.js';
import { parseTypeName } from './parse-type-name.js';

test.each([
  ['interval_day_time', 'interval_day_time'],
  ['timestamp with local time zone', 'timestamp with local time zone'],
  [' MAP< varchar(3), Array<DECIMAL> > ', 'map<varchar(3),array<decimal(10,0)>>'],
  [
    'struct<Open Now : boolean, `a:b`:decimal(5, 2),城市:char(2)>',
    'struct<open now:boolean,a:b:decimal(5,2),城市:char(2)>',
  ],
])('%s is the type %s', (text, name) => {
  expect(typeName(parseTypeName(text))).toBe(name);
});

test.each([
  ['array<text>', 'Expected a type at character 7 of the type "array<text>".'],
  ['array<int', 'Expected ">" at character 10 of the type "array<int".'],
  ['int int', 'Expected nothing more at character 5 of the type "int int".'],
  ['struct<a:int,A:int>', 'A struct has two fields named "a".'],
  ['map<array<int>,int>', "A map's key must be of a primitive type, not array."],
  ['array<'.repeat(200), 'A type may be nested 100 deep at most.'],
])('a malformed type is refused (%#)', (text, message) => {
  expect(() => parseTypeName(text)).toThrow(message);
});
