// Records whose fields are bare, or quoted whole. On these, every dialect of CSV agrees.

import type { ReadRequest } from '../data-file.js';
import type { CsvFormat } from '../format.js';
import { MAX_FIELDS } from '../limits.js';
import type { ByteChunk } from '../text/byte-chunk.js';
import { CR, LF } from '../text/lines.js';
import type { SpanFinder, Spans } from '../text/spans.js';
import { findStop, inEachByte } from '../text/stops.js';
import { isAsciiText } from '../text/utf8.js';
import { columnParser, isMissing } from './read.js';

const SPACE = 32;
const PAST_ASCII = 128;
const DECLINED = -1;

/** Whether it has quotes, marks that differ and are one byte each, and no spellings of its own for values. */
function isUsual({ separator, quote, escape: mark, spaced, nullText, decimalMark }: CsvFormat): boolean {
  const marks = separator + quote + (mark ?? '');
  const isPlain = !spaced && nullText === undefined && decimalMark === undefined;
  return isPlain && quote !== '' && new Set(marks).size === marks.length && isAsciiText(marks);
}

class CsvSpanFinder implements SpanFinder {
  readonly parsers: SpanFinder['parsers'];
  /** For each field up to the last that is wanted, its slot or -1. */
  private readonly slots: Int32Array;
  private readonly separator: number;
  private readonly quote: number;
  private readonly escape: number;
  private readonly emptyIsNull: boolean;
  private readonly quotedEmptyIsNull: boolean;

  constructor(
    private readonly format: CsvFormat,
    { columns, wanted, context }: ReadRequest,
    private readonly bytes: ByteChunk,
    private readonly spans: Spans,
  ) {
    this.parsers = wanted.map((index) => columnParser(columns[index], format, context));
    this.slots = new Int32Array((wanted.at(-1) ?? -1) + 1).fill(-1);
    for (const [slot, index] of wanted.entries()) this.slots[index] = slot;
    this.separator = format.separator.charCodeAt(0);
    this.quote = format.quote.charCodeAt(0);
    this.escape = (format.escape ?? format.quote).charCodeAt(0);
    this.emptyIsNull = isMissing('', false, format);
    this.quotedEmptyIsNull = isMissing('', true, format);
  }

  find(start: number): number {
    const { bytes, spans } = this;
    let at = start;
    while (at < bytes.length) {
      spans.open(at);
      const next = this.record(at);
      if (next === DECLINED || this.mayBeBlank(at, next)) break;
      spans.keep();
      at = next;
    }
    return at;
  }

  /** To Hive an empty line has no fields, and a file with no DDL has no rows of nothing but spaces. */
  private mayBeBlank(start: number, end: number): boolean {
    const { codes } = this.bytes;
    if (!this.format.inferred) return codes[start] === LF || codes[start] === CR;
    for (let at = start; at < end; at++) {
      const code = codes[at];
      if (code > SPACE && code !== this.separator && code !== this.quote && (code < PAST_ASCII || at === start))
        return false;
    }
    return true;
  }

  private record(start: number): number {
    const { codes, view, length } = this.bytes;
    const { separator, quote, slots, spans } = this;
    const separators = inEachByte(separator);
    const quotes = inEachByte(quote);
    const escapes = inEachByte(this.escape);
    let at = start;
    for (let index = 0; ; index++) {
      const slot = index < slots.length ? slots[index] : -1;
      if (codes[at] === quote) {
        at = this.quoted(at + 1, slot);
        if (at === DECLINED) return DECLINED;
      } else {
        const first = at;
        at = findStop(view, at, separators, quotes, escapes);
        if (slot >= 0 && (at > first || !this.emptyIsNull)) spans.set(slot, first, at);
      }
      if (codes[at] !== separator) break;
      if (index + 1 === MAX_FIELDS) return DECLINED;
      at++;
    }
    if (codes[at] === CR) return at + 1 < length && codes[at + 1] === LF ? at + 2 : at + 1;
    return codes[at] === LF ? at + 1 : DECLINED;
  }

  /** Gives the offset after the closing quote. */
  private quoted(start: number, slot: number): number {
    const { bytes, spans, quote } = this;
    const { codes, view } = bytes;
    const quotes = inEachByte(quote);
    const escapes = inEachByte(this.escape);
    let before = '';
    for (let run = start; ; ) {
      let at = findStop(view, run, quotes, quotes, escapes);
      while (codes[at] !== quote) {
        if (codes[at] === this.escape || at + 1 === bytes.length) return DECLINED;
        at = findStop(view, at + 1, quotes, quotes, escapes);
      }
      if (codes[at + 1] === quote) {
        if (slot >= 0) before += bytes.string(run, at + 1);
        run = at + 2;
        continue;
      }
      if (before !== '') spans.setText(slot, before + bytes.string(run, at));
      else if (slot >= 0 && (at > start || !this.quotedEmptyIsNull)) spans.set(slot, start, at);
      return at + 1;
    }
  }
}

export function csvSpanFinder(
  format: CsvFormat,
  request: ReadRequest,
  bytes: ByteChunk,
  spans: Spans,
): SpanFinder | undefined {
  return isUsual(format) ? new CsvSpanFinder(format, request, bytes, spans) : undefined;
}
