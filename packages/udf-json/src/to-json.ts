import {
  type ArrayValue,
  defineUdf,
  formatter,
  type HiveType,
  isFloatingType,
  isNumericType,
  type MapValue,
  quoteJson,
  type StructValue,
  t,
  type Value,
} from '@skep/core';
import { toBase64 } from './typed/base64.js';

type Writer = (value: never) => string;

/** The text of a value that JSON has no type for, or that is a key. */
function textOf(type: HiveType): Writer {
  if (type.kind === 'binary') return toBase64;
  return type.kind === 'char' ? String : formatter(type);
}

function nonNullWriter(type: HiveType): Writer {
  switch (type.kind) {
    case 'array': {
      const element = writer(type.element);
      return (value: ArrayValue) => `[${value.map(element).join(',')}]`;
    }
    case 'map': {
      const [name, item] = [textOf(type.key), writer(type.value)];
      const member = ([key, value]: [Value, Value]): string => {
        if (key === null) throw new Error('JSON cannot hold a map with a NULL key.');
        return `${quoteJson(name(key as never))}:${item(value)}`;
      };
      return (value: MapValue) => `{${Array.from(value, member).join(',')}}`;
    }
    case 'struct': {
      const fields = type.fields.map(({ name, type }, i) => ({
        name,
        lead: `${i === 0 ? '' : ','}${quoteJson(name)}:`,
        write: writer(type),
      }));
      return (value: StructValue) => {
        let members = '';
        for (const { name, lead, write } of fields) members += lead + write(value[name]);
        return `{${members}}`;
      };
    }
    default: {
      const text = textOf(type);
      const quoted: Writer = (value) => quoteJson(text(value));
      if (isFloatingType(type)) return (value) => (Number.isFinite(value) ? text(value) : quoted(value));
      return isNumericType(type) || type.kind === 'boolean' ? text : quoted;
    }
  }
}

function writer(type: HiveType): (value: Value) => string {
  const write = nonNullWriter(type);
  return (value) => (value === null ? 'null' : write(value as never));
}

export const toJson = defineUdf({
  name: 'to_json',
  summary: 'Any value as compact JSON, with every digit of its numbers.',
  details: 'Dates, times, NaN and the infinities become strings, and binary becomes a string in Base64.',
  args: [t.any.as('value')],
  returns: t.string,
  setup: ({ types }) => writer(types[0]),
  examples: [
    { args: [{ id: 9007199254740993n, tags: ['a', null] }], result: '{"id":9007199254740993,"tags":["a",null]}' },
    { args: [new Map([[1, 'say "hi"']])], result: '{"1":"say \\"hi\\""}' },
  ],
});
