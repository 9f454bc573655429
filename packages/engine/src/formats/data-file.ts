import type { CallContext, Field } from '@skep/core';
import type { Format } from './format.js';

export interface DataFile<Layout extends Format = Format> {
  /** Absolute. */
  readonly path: string;
  readonly size: number;
  readonly format: Layout;
  /** Set if the file was made under other columns than its table has now. They stand for those by position. */
  readonly columns?: readonly Field[];
}

/** The records of a file that begin in a range of its bytes. Splits can be read in any order, on any thread. */
export interface Split<Layout extends Format = Format> {
  readonly file: DataFile<Layout>;
  readonly start: number;
  readonly end: number;
  /** Hears of the bytes of the file that have just been read. */
  readonly onRead?: (bytes: number) => void;
}

export interface ReadRequest {
  /** The table's columns, without those that it is partitioned by. */
  readonly columns: readonly Field[];
  /** Ascending indexes into `columns`. A row that is read has these values alone. */
  readonly wanted: readonly number[];
  readonly context: CallContext;
  /** Counts a field that is not of its column's type, or a line that does not match. Only the first is described. */
  misfit(describe: () => string): void;
}
