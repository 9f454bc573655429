import type { Row } from '../../rows.js';
import { KeyTable, NOT_FOUND } from '../encoding/key-table.js';

/** The rows of a join's right side, chained by key in input order. */
export class JoinTable {
  readonly keys = new KeyTable();
  readonly rows: Row[] = [];
  /** For each row, the next with the same key, or NOT_FOUND. */
  readonly next: number[] = [];
  private readonly firstOfKey: number[] = [];
  private readonly lastOfKey: number[] = [];

  /** Adds a row under the key just written. */
  add(row: Row): void {
    const key = this.keys.intern();
    const index = this.addUnmatchable(row);
    if (key === this.firstOfKey.length) this.firstOfKey.push(index);
    else this.next[this.lastOfKey[key]] = index;
    this.lastOfKey[key] = index;
  }

  /** Adds a row whose key is NULL. */
  addUnmatchable(row: Row): number {
    this.next.push(NOT_FOUND);
    return this.rows.push(row) - 1;
  }

  /** The first row with the key just written, or NOT_FOUND. */
  find(): number {
    const key = this.keys.find();
    return key === NOT_FOUND ? NOT_FOUND : this.firstOfKey[key];
  }
}
