// A batch of rows as columns, for formats that are stored so.

import type { Value } from '@skep/core';
import type { Row } from '../rows.js';
import { compareUtf8, decodeUtf8 } from './text/utf8.js';

export const NULL_PLACE = -1;

/** Texts that are still their valid UTF-8. */
export class Utf8Texts {
  constructor(
    private readonly bytes: Buffer,
    /** A start and an end for each. */
    private readonly bounds: Int32Array,
  ) {}

  string(place: number): string {
    return decodeUtf8(this.bytes, this.bounds[place * 2], this.bounds[place * 2 + 1]);
  }

  compare(place: number, other: string): number {
    return compareUtf8(this.bytes, this.bounds[place * 2], this.bounds[place * 2 + 1], other);
  }
}

export interface Vector {
  /** For each row, where its value is in `texts`, if there are those, and otherwise in `values`. */
  readonly places: Int32Array;
  readonly values: ArrayLike<Value | undefined>;
  readonly texts: Utf8Texts | undefined;
}

export interface VectorBatch {
  readonly length: number;
  readonly vectors: readonly Vector[];
}

/** The places of values that are one to a row. */
export function inOrder(length: number): Int32Array {
  const places = new Int32Array(length);
  for (let i = 0; i < length; i++) places[i] = i;
  return places;
}

export function valueAt({ places, values, texts }: Vector, row: number): Value {
  const place = places[row];
  return place === NULL_PLACE ? null : (texts?.string(place) ?? (values[place] as Value));
}

export function rowsOf({ length, vectors }: VectorBatch): Row[] {
  return Array.from({ length }, (_, row) => vectors.map((vector) => valueAt(vector, row)));
}
