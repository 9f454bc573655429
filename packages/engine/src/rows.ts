import type { Field, Value } from '@skep/core';

/** One value for each column. */
export type Row = Value[];

/** Rows travel in batches, so that the cost of an `await` is paid once for many of them. */
export type Batches = AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;

/** What a query, SHOW or DESCRIBE gives. Nothing is read until the batches are. */
export interface RowSet {
  readonly columns: readonly Field[];
  /** The header that Hive prints, where that is not the columns' names: `t.a` for a column of `SELECT *`. */
  readonly labels?: readonly string[];
  readonly batches: Batches;
}
