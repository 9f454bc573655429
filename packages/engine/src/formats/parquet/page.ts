/** The size of the length before a byte array, or before a run of levels. */
export const LENGTH_BYTES = 4;

interface Levels {
  /** May be empty if there is no NULL. */
  readonly definitions: ArrayLike<number>;
  /** Empty for a column that is in no list. */
  readonly repetitions: ArrayLike<number>;
}

/** Byte arrays that are left where they are, with only zeros between them. */
export interface Spans {
  readonly bytes: Buffer;
  /** A start and an end for each. */
  readonly bounds: Int32Array;
}

/** It holds only the values that are not NULL. */
export type DataPage =
  | (Levels & { readonly kind: 'indexes' | 'values'; readonly values: ArrayLike<unknown> })
  | (Levels & Spans & { readonly kind: 'spans' });

export type Page = DataPage | { readonly kind: 'dictionary'; readonly values: ArrayLike<unknown> };

export interface ByteReader {
  readonly view: DataView;
  offset: number;
}

export function readerOf(bytes: Uint8Array): ByteReader {
  return { view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), offset: 0 };
}
