import type { CsvFormat } from '../format.js';
import { MAX_FIELDS } from '../limits.js';
import { type TextChunk, textChunk } from '../text/chunks.js';
import { CR, LF } from '../text/lines.js';
import { type OddFieldReader, openCsvFields, standardFields } from './odd-fields.js';

/** From `scan`: the chunk ends inside quotes. */
export const OPEN_QUOTE = -1;
/** From `scan`: a closing quote is not at the end of its field. */
export const STRAY_QUOTE = -2;
/** From `scan`: the record has more than MAX_FIELDS. */
export const TOO_MANY_FIELDS = -3;

const NONE = -1;

/** Finds the fields of one record at a time. It makes no strings for those that are never asked for. */
export class CsvScanner {
  chunk: TextChunk = textChunk('');
  /** Where the record begins and ends in the chunk, without its line break. */
  start = 0;
  end = 0;
  count = 0;
  spansLines = false;
  /** Where each field's value is in the chunk. A start below zero means that it is in `rewritten`. */
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  readonly quoted: boolean[] = [];
  private readonly rewritten: string[] = [];
  private readonly separator: number;
  private readonly quote: number;
  private readonly escape: number;
  private readonly spaced: boolean;
  private readonly readOdd: OddFieldReader;

  constructor(format: CsvFormat) {
    this.separator = format.separator.charCodeAt(0);
    this.quote = format.quote === '' ? NONE : format.quote.charCodeAt(0);
    this.escape = format.escape?.charCodeAt(0) ?? NONE;
    this.spaced = format.spaced ?? false;
    this.readOdd = format.inferred ? standardFields(format) : openCsvFields(format);
  }

  /** Reads the record at `start`, and gives the offset of the next. */
  scan(chunk: TextChunk, start: number): number {
    const { codes } = chunk;
    const { separator, quote, escape: escapeCode, starts, ends } = this;
    this.chunk = chunk;
    this.start = start;
    this.spansLines = false;
    for (let count = 0, at = start; ; at++) {
      if (this.spaced && count > 0 && codes[at] === 32) at++;
      const fieldStart = at;
      let code = codes[at];
      let quoted = code === quote;
      if (quoted) {
        do code = codes[++at];
        while (code !== quote && code !== escapeCode && code !== LF && code !== CR);
        starts[count] = fieldStart + 1;
        ends[count] = at;
        code = code === quote ? codes[++at] : quote;
      } else {
        while (code !== separator && code !== LF && code !== CR && code !== quote && code !== escapeCode) {
          code = codes[++at];
        }
        starts[count] = fieldStart;
        ends[count] = at;
      }
      if (code !== separator && code !== LF && code !== CR) {
        const field = this.readOdd(chunk.text, fieldStart, start);
        if (typeof field === 'string') return field === 'open' ? OPEN_QUOTE : STRAY_QUOTE;
        starts[count] = NONE;
        this.rewritten[count] = field.value;
        this.spansLines ||= /[\r\n]/.test(field.value);
        ({ quoted, end: at } = field);
        code = codes[at];
      }
      this.quoted[count++] = quoted;
      if (code === separator && count < MAX_FIELDS) continue;
      if (code === separator) return TOO_MANY_FIELDS;
      this.count = count;
      this.end = at;
      return code === CR && at + 1 < codes.length && codes[at + 1] === LF ? at + 2 : at + 1;
    }
  }

  field(index: number): string {
    const start = this.starts[index];
    return start === NONE ? this.rewritten[index] : this.chunk.text.slice(start, this.ends[index]);
  }

  fields(): string[] {
    return Array.from({ length: this.count }, (_, i) => this.field(i));
  }

  /** Whether it has nothing but separators and spaces, as a spreadsheet's empty row has. */
  isBlank(): boolean {
    const first = this.starts[0];
    if (first !== NONE && first < this.ends[0] && this.chunk.codes[first] > 32) return false;
    if (this.count === 1 && this.quoted[0]) return false;
    for (let i = 0; i < this.count; i++) if (this.field(i).trim() !== '') return false;
    return true;
  }

  get line(): number {
    return this.chunk.lineAt(this.start);
  }
}
