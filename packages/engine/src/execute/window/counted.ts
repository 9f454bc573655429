import type { Value } from '@skep/core';
import type { Cursor } from './cursor.js';
import type { ValueReader } from './layout.js';

/**
 * Numbers the rows that count: all, or under IGNORE NULLS those that have a value. Ask one instance one of its two
 * questions, for every row, with numbers that never go down within a partition.
 */
export class Counted {
  private position = 0;
  private count = 0;
  private latest: Value = null;

  constructor(
    private readonly read: ValueReader,
    private readonly ignoreNulls: boolean,
  ) {}

  /** How many count before the row at `index`. */
  before(index: number, cursor: Cursor): number {
    if (!this.ignoreNulls) return index;
    if (cursor.index === 0) this.position = this.count = 0;
    while (this.position < index) this.step(cursor);
    return this.count;
  }

  /** The value in the row that has `count` before it, or undefined if there is none. */
  after(count: number, cursor: Cursor): Value | undefined {
    const { partition } = cursor;
    if (cursor.index === 0) this.position = this.count = 0;
    if (count < 0 || count >= partition.length) return undefined;
    if (!this.ignoreNulls) return this.read(partition.row(count));
    while (this.count <= count && this.position < partition.length) this.step(cursor);
    return this.count > count ? this.latest : undefined;
  }

  private step({ partition }: Cursor): void {
    const value = this.read(partition.row(this.position++));
    if (value === null) return;
    this.count++;
    this.latest = value;
  }
}
