// What `hash` and `murmur_hash` share: they differ only in how they hash a primitive value.

import {
  type ArrayValue,
  type HiveType,
  javaHasher,
  type MapValue,
  mixHash,
  type PrimitiveType,
  type StructValue,
  type Value,
} from '@skep/core';
import { borrowBytes } from '../bytes.js';

export type PrimitiveHasher = (type: PrimitiveType) => (value: never) => number;

function hashText(text: string, start: number): number {
  let hash = start;
  let i = 0;
  for (; i < text.length && text.charCodeAt(i) < 128; i++) hash = mixHash(hash, text.charCodeAt(i));
  if (i === text.length) return hash;
  // Up to here, a character was a byte.
  for (const bytes = borrowBytes(text); i < bytes.length; i++) hash = mixHash(hash, (bytes[i] << 24) >> 24);
  return hash;
}

/** Java's hash codes, except for booleans, and for texts, where Hive hashes the bytes. */
export const classicHasher: PrimitiveHasher = (type) => {
  if (type.kind === 'boolean') return Number;
  if (type.kind === 'string') return (text: string) => hashText(text, 0);
  return 'length' in type ? (text: string) => hashText(text, 1) : javaHasher(type);
};

function nonNullHasher(type: HiveType, primitive: PrimitiveHasher): (value: never) => number {
  switch (type.kind) {
    case 'array': {
      const element = hasher(type.element, primitive);
      return (items: ArrayValue) => items.reduce<number>((hash, item) => mixHash(hash, element(item)), 0);
    }
    case 'map': {
      // Even murmur_hash hashes a map's values in the classic way.
      const [key, item] = [hasher(type.key, primitive), hasher(type.value, classicHasher)];
      return (map: MapValue) => [...map].reduce((hash, entry) => (hash + (key(entry[0]) ^ item(entry[1]))) | 0, 0);
    }
    case 'struct': {
      const fields = rowHasher(
        type.fields.map((field) => field.type),
        primitive,
      );
      return (struct: StructValue) => fields(...type.fields.map(({ name }) => struct[name]));
    }
    default:
      return primitive(type);
  }
}

function hasher(type: HiveType, primitive: PrimitiveHasher): (value: Value) => number {
  const hash = nonNullHasher(type, primitive);
  return (value) => (value === null ? 0 : hash(value as never));
}

export function rowHasher(types: readonly HiveType[], primitive: PrimitiveHasher): (...values: Value[]) => number {
  const hashers = types.map((type) => hasher(type, primitive));
  if (hashers.length === 1) return hashers[0];
  return (...values) => {
    let hash = 0;
    for (let i = 0; i < hashers.length; i++) hash = mixHash(hash, hashers[i](values[i]));
    return hash;
  };
}
