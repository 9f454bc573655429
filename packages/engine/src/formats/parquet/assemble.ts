// Puts nested values together from their leaves. hyparquet's own assembly turns a map's keys into strings.

import { type Field, type HiveType, mapMaker, structMaker, type Value } from '@skep/core';
import type { Leaf } from './leaf.js';
import { type LeafShape, type NamedShape, naturalType, type Shape } from './shape.js';

export interface Assembly {
  /** Opens a leaf whose values are to be of this type. */
  open(shape: LeafShape, type: HiveType): Leaf;
  /** The file has something that cannot be read as the table's type. */
  mismatch(shape: Shape, type: HiveType): never;
}

interface Reader {
  readonly read: () => Value;
  readonly leaves: readonly Leaf[];
}

/** As in Hive, case does not count, unless a file has names that differ only by it. */
export function findField(fields: readonly NamedShape[], name: string): Shape | undefined {
  const lower = name.toLowerCase();
  return (fields.find((field) => field.name === name) ?? fields.find((field) => field.name.toLowerCase() === lower))
    ?.shape;
}

/** Where a value is NULL or empty, each leaf under it still has one entry. */
function skip(leaves: readonly Leaf[]): void {
  for (const leaf of leaves) leaf.take();
}

function nullable({ definition }: Shape, { read, leaves }: Reader): Reader {
  return {
    leaves,
    read() {
      if (leaves[0].definition() >= definition) return read();
      skip(leaves);
      return null;
    },
  };
}

function repeat<T>({ definition, repetition }: Shape, leaves: readonly Leaf[], item: () => T): T[] {
  const items: T[] = [];
  if (leaves[0].definition() === definition) skip(leaves);
  else {
    do items.push(item());
    while (leaves[0].repetition() > repetition);
  }
  return items;
}

function structReader(stored: readonly NamedShape[], fields: readonly Field[], assembly: Assembly): Reader {
  const readers = fields.map(({ name, type }) => {
    const shape = findField(stored, name);
    return shape && valueReader(shape, type, assembly);
  });
  const make = structMaker(fields.map((field) => field.name));
  const read = (): Value => make(readers.map((reader) => (reader === undefined ? null : reader.read())));
  const leaves = readers.flatMap((reader) => reader?.leaves ?? []);
  if (leaves.length > 0) return { read, leaves };
  // The file has none of the fields, but one of its own must still tell where the struct is NULL.
  const other = valueReader(stored[0].shape, naturalType(stored[0].shape), assembly);
  return {
    leaves: other.leaves,
    read() {
      other.read();
      return read();
    },
  };
}

export function valueReader(shape: Shape, type: HiveType, assembly: Assembly): Reader {
  if (shape.kind === 'leaf') {
    const leaf = assembly.open(shape, type);
    return { read: () => leaf.take(), leaves: [leaf] };
  }
  if (shape.kind === 'array' && type.kind === 'array') {
    const { read, leaves } = valueReader(shape.element, type.element, assembly);
    return nullable(shape, { read: () => repeat(shape, leaves, read), leaves });
  }
  if (shape.kind === 'map' && type.kind === 'map') {
    const key = valueReader(shape.key, type.key, assembly);
    const item = valueReader(shape.value, type.value, assembly);
    const leaves = [...key.leaves, ...item.leaves];
    const make = mapMaker(type.key);
    const entry = (): [Value, Value] => [key.read(), item.read()];
    return nullable(shape, { read: () => make(repeat(shape, leaves, entry)), leaves });
  }
  if (shape.kind !== 'struct' || type.kind !== 'struct') return assembly.mismatch(shape, type);
  return nullable(shape, structReader(shape.fields, type.fields, assembly));
}
