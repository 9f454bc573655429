import { typeName } from '@skep/core';
import { expect, test } from 'vitest';
import { failure, tokensOf } from '../../test/show-syntax.js';
import { TokenCursor } from './cursor.js';
import { readType } from './type.js';

const read = (text: string) => typeName(readType(new TokenCursor(tokensOf(text))));

test.each([
  ['INTEGER', 'int'],
  ['double precision', 'double'],
  ['numeric', 'decimal(10,0)'],
  ['DECIMAL(5)', 'decimal(5,0)'],
  ['TIMESTAMP WITH LOCAL TIME ZONE', 'timestamp with local time zone'],
  ['map<varchar(3), array<dec(4, 2)>>', 'map<varchar(3),array<decimal(4,2)>>'],
  ["struct<Id: int COMMENT 'x', end: date, `A b`: real>", 'struct<id:int,end:date,a b:float>'],
])('%s is %s', (text, name) => expect(read(text)).toBe(name));

test.each([
  ['strng', '«strng» Expected a type, found "strng". Did you mean STRING?'],
  ['varchar', '«» Expected a length, as in VARCHAR(20), found the end of the statement.'],
  ['char(300)', '«char(300)» char(300) needs a length of 1 to 255.'],
  ['map<array<int>, int>', "«array» A map's key must be of a primitive type, not array."],
  ['struct<a:int, A:int>', '«A» This struct has two fields named "A".'],
  ['uniontype<int>', '«uniontype» UNIONTYPE is not supported. Use a STRUCT with a field for each alternative.'],
])('%s is refused', (text, message) => expect(failure(() => read(text))).toBe(message));

test('a type past the nesting limit is refused', () => {
  expect(() => read('array<'.repeat(50_000))).toThrow('deeper than the limit of 100');
});
