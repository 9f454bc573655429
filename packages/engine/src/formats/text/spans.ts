// Reading records without decoding them: a finder notes where the wanted fields lie in a chunk's UTF-8.

import { resized } from '../../resized.js';
import type { TextParser } from './value-text.js';

/** A row of cells for each record: where it starts, and then where each field starts and ends. */
export class Spans {
  cells = new Int32Array(1024);
  /** How many cells are in use. */
  length = 0;
  /** A field whose start is negative is `texts[~start]`: NULL, or a text that does not stand in the bytes as it is. */
  readonly texts: (string | null)[] = [null];
  readonly width: number;

  constructor(fields: number) {
    this.width = 1 + fields * 2;
  }

  /** Begins a row of NULLs, which counts once it is kept. */
  open(start: number): void {
    const { length, width } = this;
    if (length + width > this.cells.length) this.cells = resized(this.cells, (length + width) * 2);
    const { cells } = this;
    cells[length] = start;
    for (let cell = length + 1; cell < length + width; cell += 2) cells[cell] = ~0;
  }

  set(slot: number, start: number, end: number): void {
    const cell = this.length + 1 + slot * 2;
    this.cells[cell] = start;
    this.cells[cell + 1] = end;
  }

  setText(slot: number, text: string | null): void {
    this.set(slot, text === null ? ~0 : ~(this.texts.push(text) - 1), 0);
  }

  keep(): void {
    this.length += this.width;
  }

  clear(): void {
    this.length = 0;
    this.texts.length = 1;
  }
}

/** Reads a format's usual records, and leaves any other to its decoder. */
export interface SpanFinder {
  /** Adds the records from `start` on, and gives the offset of the first that it leaves. */
  find(start: number): number;
  /** For each wanted field. A plain number is never given to one: it means what it says. */
  readonly parsers: readonly TextParser[];
}
