import type { Value } from '@skep/core';
import type { Row } from '../../rows.js';
import type { Partition } from './partition.js';

/**
 * Computes something for the row that the cursor is at. It is called for each row in turn, and starts afresh at index
 * 0, so it can keep its own places in the partition and need never look back.
 */
export type Walker<Result = Value> = (cursor: Cursor) => Result;

/** A place in a partition, with its peers: the rows that ORDER BY cannot tell from it. */
export class Cursor {
  index = 0;
  row: Row = [];
  peersStart = 0;
  peersEnd = 0;

  constructor(
    readonly partition: Partition,
    private readonly arePeers: (a: Row, b: Row) => boolean,
  ) {}

  /** To the first row, or the next. */
  moveTo(index: number): void {
    const { partition } = this;
    this.index = index;
    this.row = partition.row(index);
    if (index > 0 && index < this.peersEnd) return;
    let end = index + 1;
    while (end < partition.length && this.arePeers(this.row, partition.row(end))) end++;
    this.peersStart = index;
    this.peersEnd = end;
  }
}
