import { type CastContext, defineUdf, describeValue, type HiveType, javaTrim, t, typeName } from '@skep/core';
import { exactText, isScalar, type Json, parseJson } from './json/tree.js';
import { decoder, NAMED_TYPE, type Rules, TYPE_ARGUMENT } from './typed/decoder.js';
import { hiveScalar } from './typed/hive-scalars.js';

function mismatch(json: Json, type: HiveType): never {
  const found = Array.isArray(json) ? 'an array' : json instanceof Map ? 'an object' : describeValue(exactText(json));
  throw new Error(`The JSON has ${found} in place of ${typeName(type)}. Use from_json to get NULL there.`);
}

function hiveRules(context: CastContext): Rules {
  return {
    primitive(type) {
      const convert = hiveScalar(type, context);
      return (json) => (isScalar(json) ? convert(json) : mismatch(json, type));
    },
    mismatch,
    unknownKey(key, type) {
      throw new Error(`The JSON has a key "${key}" that ${typeName(type)} lacks. Use from_json to skip such keys.`);
    },
  };
}

export const jsonRead = defineUdf({
  name: 'json_read',
  summary: 'Reads JSON as a value of the given type.',
  details:
    'Invalid JSON, a key that the struct lacks and a value of the wrong shape are errors. A scalar that does not fit ' +
    'is forced to: `"x"` as an int is 0. from_json gives NULL in these cases, and skips unknown keys.',
  args: [t.string.as('json'), TYPE_ARGUMENT],
  returns: NAMED_TYPE,
  setup({ returns, context }) {
    const decode = decoder(returns, hiveRules(context));
    return (text: string) => {
      const json = javaTrim(text) === '' ? null : parseJson(text, 'ignore');
      if (json === undefined) throw new Error('The text is not valid JSON. Use from_json to get NULL for it.');
      return decode(json);
    };
  },
  examples: [
    { args: ['[{"Name": "Ann"}]', 'array<struct<name:string,age:int>>'], result: [{ name: 'Ann', age: null }] },
    { args: [' ', 'array<int>'], result: null },
  ],
});
