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
  /** The rows as the `hive` command prints them, in UTF-8. Where it is offered, it can be read in place of the batches. */
  readonly printed?: AsyncIterable<Uint8Array>;
}

/** The same rows, with `wrap` around whichever form of them is read. */
export function wrapRows(
  rows: RowSet,
  wrap: <Item>(items: AsyncIterable<Item> | Iterable<Item>) => AsyncIterable<Item>,
): RowSet {
  return { ...rows, batches: wrap(rows.batches), printed: rows.printed && wrap(rows.printed) };
}
