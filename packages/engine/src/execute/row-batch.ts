import type { Column } from '../plan/expression.js';
import type { Row } from '../rows.js';
import type { Loop } from './compile/loop.js';
import { BATCH_ROWS } from './runtime.js';
import type { Batcher } from './stage.js';

/** Gathers rows as arrays. */
export class RowBatch implements Batcher<Row[]> {
  rows: Row[] = [];

  constructor(private readonly columns: readonly Column[]) {}

  emit(loop: Loop): void {
    loop.line(`${loop.ref(this)}.rows.push([${this.columns.map((column) => loop.column(column))}]);`);
  }

  get hasEnough(): boolean {
    return this.rows.length >= BATCH_ROWS;
  }

  take(): Row[] {
    const { rows } = this;
    this.rows = [];
    return rows;
  }
}
