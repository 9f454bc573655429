import type { RowSet } from '@skep/engine';
import { csv, excel } from './csv.js';
import type { Destination } from './destination.js';
import type { Format, FormatName } from './format.js';
import { jsonl } from './json.js';
import { markdown } from './markdown.js';
import { table } from './table.js';
import { tsv } from './tsv.js';

const FORMATS: Readonly<Record<FormatName, Format>> = { table, tsv, csv, jsonl, markdown, excel };

/** A batch may be any size, and a string may not. */
const ROWS_PER_WRITE = 2048;

export class ResultPrinter {
  private isFirst = true;

  constructor(
    private readonly format: FormatName,
    private readonly destination: Destination,
  ) {}

  /** Reads rows no faster than the destination takes them, and stops if it closes. On a terminal, gives their number. */
  async print({ columns, batches, labels, printed }: RowSet, withHeader: boolean): Promise<number> {
    const hiveHeader = withHeader ? (labels ?? columns.map(({ name }) => name)) : undefined;
    const renderer = FORMATS[this.format]({ columns, hiveHeader, isFirst: this.isFirst });
    // The head waits for the first rows, so that a query that fails at once prints nothing.
    let head = renderer.head;
    let count = 0;
    if (printed && this.format === 'tsv' && !this.destination.isTerminal) {
      for await (const lines of printed) {
        if (!(await this.write(head)) || !(await this.write(lines))) return count;
        head = '';
      }
      await this.write(head);
      return count;
    }
    for await (const batch of batches) {
      for (let start = 0; start < batch.length; start += ROWS_PER_WRITE) {
        const rows = batch.slice(start, start + ROWS_PER_WRITE);
        if (!(await this.write(head + renderer.rows(rows)))) return count;
        head = '';
        count += rows.length;
      }
    }
    await this.write(head + (renderer.tail?.() ?? ''));
    return count;
  }

  private write(text: string | Uint8Array): Promise<boolean> | boolean {
    if (text.length === 0) return true;
    this.isFirst = false;
    return this.destination.write(text);
  }
}
