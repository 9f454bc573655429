import type { Field } from '@skep/core';
import type { Row } from '../../rows.js';
import type { DataFile, ReadRequest } from '../data-file.js';
import { describeMisfit } from '../faults.js';
import { type TextChunk, textChunk } from './chunks.js';

/** Knows which record of a file is being read, for the sake of messages. */
export class Place {
  private chunk: TextChunk = textChunk('');
  private offset = 0;

  constructor(
    private readonly file: DataFile,
    private readonly request: Pick<ReadRequest, 'misfit'>,
    /** What its offsets count. */
    private readonly locate: 'lineAt' | 'lineAtByte' = 'lineAt',
  ) {}

  at(chunk: TextChunk, offset: number): this {
    this.chunk = chunk;
    this.offset = offset;
    return this;
  }

  toString(): string {
    return `${this.file.path} line ${this.chunk[this.locate](this.offset)}`;
  }

  /** Reports a field that is not of its column's type, and gives its value. */
  misfit(column: Field, text: string): null {
    const { chunk, offset } = this;
    this.request.misfit(() => describeMisfit(chunk[this.locate](offset), this.file, column, text));
    return null;
  }

  /** Reports a whole line that cannot be read. */
  badLine(fault: () => string): void {
    const { chunk, offset } = this;
    this.request.misfit(() => `${this.file.path} line ${chunk[this.locate](offset)}: ${fault()}`);
  }
}

/** Makes a row of each line of a chunk. */
export function lineRows(chunk: TextChunk, place: Place, decode: (line: string) => Row): Row[] {
  const { text } = chunk;
  const rows: Row[] = [];
  for (let start = 0, end = text.indexOf('\n'); end >= 0; start = end + 1, end = text.indexOf('\n', start)) {
    place.at(chunk, start);
    rows.push(decode(text.slice(start, end)));
  }
  return rows;
}
