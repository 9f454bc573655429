import {
  type ArrayValue,
  type CallContext,
  type HiveType,
  type MapValue,
  type StructValue,
  structMaker,
  typeName,
  type Value,
} from '@skep/core';
import { primitiveFormatter, primitiveParser } from '@skep/engine/plan';
import { PIPE } from '../pipe.js';

const TOKEN = /"(?:[^"\\]+|\\.)*"|[^"{}[\],:]+/g;

type Json = string | null | Json[] | { [key: string]: Json };

/**
 * Makes each primitive part a string that starts with `~`. So no digit is lost, the bare keys and NaN that Hive writes
 * are valid, and keys that are numbers keep their order.
 */
function parseParts(text: string): Json {
  const marked = (token: string): string => (token[0] === '"' ? `"~${token.slice(1)}` : `"~${token}"`);
  return JSON.parse(text.replace(TOKEN, (token) => (token === 'null' ? token : marked(token))));
}

function nonNullReader(type: HiveType, context: CallContext): (json: never) => Value {
  switch (type.kind) {
    case 'array': {
      const element = partReader(type.element, context);
      return (json: Json[]) => json.map(element);
    }
    case 'map': {
      const [key, item] = [partReader(type.key, context), partReader(type.value, context)];
      return (json: Record<string, Json>) => new Map(Object.entries(json).map(([k, v]) => [key(k), item(v)]));
    }
    case 'struct': {
      const fields = type.fields.map(({ name, type }) => ({ key: `~${name}`, read: partReader(type, context) }));
      const make = structMaker(type.fields.map(({ name }) => name));
      return (json: Record<string, Json>) => make(fields.map(({ key, read }) => read(json[key] ?? null)));
    }
    default: {
      const parse = primitiveParser(type, PIPE, context);
      return (json: string) => {
        const value = parse(json.slice(1));
        if (value === undefined) throw new Error(`"${json.slice(1)}" is not a ${typeName(type)}.`);
        return type.kind === 'bigint' ? BigInt(value as number) : value;
      };
    }
  }
}

function partReader(type: HiveType, context: CallContext): (json: Json) => Value {
  const read = nonNullReader(type, context);
  return (json) => (json === null ? null : read(json as never));
}

export function nestedReader(type: HiveType, context: CallContext): (text: string) => Value {
  const read = partReader(type, context);
  // Hive escapes the NULL of a nested column as if it were text.
  return (text) => (text === PIPE.nullText ? null : read(parseParts(text)));
}

/** Sees the text of each primitive part, and gives it back or throws. */
export type Check = (text: string, type: HiveType) => string;

function nonNullWriter(type: HiveType, check: Check): (value: never) => string {
  switch (type.kind) {
    case 'array': {
      const element = nestedWriter(type.element, check);
      return (value: ArrayValue) => `[${value.map(element)}]`;
    }
    case 'map': {
      const [key, item] = [nestedWriter(type.key, check), nestedWriter(type.value, check)];
      return (value: MapValue) => {
        if (value.has(null)) throw new Error('The cluster cannot take a map with a NULL key.');
        return `{${Array.from(value, ([k, v]) => `${key(k)}:${item(v)}`)}}`;
      };
    }
    case 'struct': {
      const fields = type.fields.map(({ name, type }) => ({ name, write: nestedWriter(type, check) }));
      return (value: StructValue) =>
        `{${fields.map(({ name, write }) => `${JSON.stringify(name)}:${write(value[name])}`)}}`;
    }
    default: {
      const format = primitiveFormatter(type, PIPE);
      return (value) => JSON.stringify(check(format(value), type));
    }
  }
}

export function nestedWriter(type: HiveType, check: Check): (value: Value) => string {
  const write = nonNullWriter(type, check);
  return (value) => (value === null ? 'null' : write(value as never));
}
