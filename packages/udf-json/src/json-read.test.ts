import { ArgumentError, formatter, parseTypeName } from '@skep/core';
import { expect, test } from 'vitest';
import { jsonRead } from './json-read.js';

test.each([
  ['[1.9,"2","x",true,"1.5e1",99999999999," 3 ","99999999999"]', 'array<int>', '[1,2,0,1,15,1215752191,3,0]'],
  ['[300]', 'array<tinyint>', '[44]'],
  ['[9007199254740993,"2.5"]', 'array<bigint>', '[9007199254740993,2]'],
  ['[0,2,"x","FALSE","0"]', 'array<boolean>', '[false,true,true,false,true]'],
  ['["1.5","x",true,"NaN"]', 'array<double>', '[1.5,0.0,1.0,NaN]'],
  ['[1.50,true,100.0,0.0,0.0000001,-1230.0]', 'array<string>', '["1.5","true","1E+2","0","1E-7","-1.23E+3"]'],
  ['[1.255,"x",12345678]', 'array<decimal(5,2)>', '[1.26,null,null]'],
  ['["2020-01-02T03:04:05","2020-01-02",1000]', 'array<timestamp>', '["2020-01-02 03:04:05",null,null]'],
  ['["aGk=",1]', 'array<binary>', '[hi,1]'],
  ['{"1":"abc"} x', 'map<int,varchar(2)>', '{1:"ab"}'],
])('%s as %s is %s', (json, type, shown) => {
  expect(formatter(parseTypeName(type))(jsonRead(json, type))).toBe(shown);
});

test.each([
  ['[1', 'array<int>', 'The text is not valid JSON. Use from_json to get NULL for it.'],
  ['[[1]]', 'array<string>', 'The JSON has an array in place of string. Use from_json to get NULL there.'],
  ['{"b":1}', 'struct<a:int>', 'The JSON has a key "b" that struct<a:int> lacks. Use from_json to skip such keys.'],
])('%s as %s is an error', (json, type, message) => {
  expect(() => jsonRead(json, type)).toThrow(message);
});

test.each(['list<int>', null])('the type %s is refused before any row is read', (type) => {
  expect(() => jsonRead('[]', type)).toThrow(ArgumentError);
});
