import {
  ArgumentError,
  type HiveType,
  mapMaker,
  type PrimitiveType,
  parseTypeName,
  type StructType,
  structMaker,
  t,
  type Value,
} from '@skep/core';
import type { Json } from '../json/tree.js';

export type Decoder<From = Json> = (json: From) => Value;

/** What a function makes of the JSON that the shape of a type does not settle. */
export interface Rules {
  primitive(type: PrimitiveType): Decoder<NonNullable<Json>>;
  /** For a value that is not the array or object that the type needs. */
  mismatch(json: NonNullable<Json>, type: HiveType): null;
  unknownKey(key: string, type: StructType): void;
}

export const TYPE_ARGUMENT = t.string.constant().as('type');

/** The type that a call's second argument names. */
export const NAMED_TYPE = t.computed('the given type', ({ constants: [, name] }) => {
  try {
    return parseTypeName(String(name));
  } catch (error) {
    throw error instanceof RangeError ? new ArgumentError(error.message, 1) : error;
  }
});

function structDecoder(type: StructType, rules: Rules): Decoder<NonNullable<Json>> {
  const fields = new Map(type.fields.map(({ name, type }, i) => [name, { index: i, decode: decoder(type, rules) }]));
  const make = structMaker([...fields.keys()]);
  return (json) => {
    if (!(json instanceof Map)) return rules.mismatch(json, type);
    const values: Value[] = type.fields.map(() => null);
    for (const [key, item] of json) {
      const field = fields.get(key) ?? fields.get(key.toLowerCase());
      if (field === undefined) rules.unknownKey(key, type);
      else values[field.index] = field.decode(item);
    }
    return make(values);
  };
}

function nonNullDecoder(type: HiveType, rules: Rules): Decoder<NonNullable<Json>> {
  switch (type.kind) {
    case 'array': {
      const element = decoder(type.element, rules);
      return (json) => (Array.isArray(json) ? json.map(element) : rules.mismatch(json, type));
    }
    case 'map': {
      const [key, value, make] = [decoder(type.key, rules), decoder(type.value, rules), mapMaker(type.key)];
      return (json) => {
        if (!(json instanceof Map)) return rules.mismatch(json, type);
        const entries = Array.from(json, ([name, item]) => [key(name), value(item)] as const);
        return make(entries.filter(([decoded]) => decoded !== null));
      };
    }
    case 'struct':
      return structDecoder(type, rules);
    default:
      return rules.primitive(type);
  }
}

/** Makes JSON into values of a type. Keys match a struct's fields in any letter case. */
export function decoder(type: HiveType, rules: Rules): Decoder {
  const decode = nonNullDecoder(type, rules);
  return (json) => (json === null ? null : decode(json));
}
