import { SkepError } from '../../errors.js';
import { excerpt } from '../faults.js';
import type { TextOptions } from '../format.js';
import { LINE_LIMIT, MAX_LINE_BYTES } from '../limits.js';
import { decodedPieces } from '../text/decoded-pieces.js';

export interface JsonRecord {
  /** On one line. */
  readonly text: string;
  /** Where it begins in the file. */
  readonly line: number;
}

const LINE_BREAKS = /[\r\n]/g;

/**
 * Cuts the objects out of a JSON array, or out of a run of objects that each span several lines. It only counts
 * brackets: whether an object is JSON is for the scanner to say.
 */
class RecordCutter {
  private line = 1;
  private inArray = false;
  private depth = 0;
  private inString = false;
  private escaped = false;
  private open = { text: '', line: 0 };

  constructor(
    private readonly path: string,
    private readonly skipLines: number,
  ) {}

  private fail(line: number, fault: string): never {
    throw new SkepError(`${this.path} line ${line}: ${fault}.`);
  }

  private stepOutside(char: string): void {
    if (char === '{') {
      this.depth = 1;
      this.open = { text: '', line: this.line };
    } else if (char === (this.inArray ? ']' : '[')) this.inArray = !this.inArray;
    else if (char !== ',' && char.trim() !== '') {
      this.fail(this.line, `expected an object, found ${excerpt(char)}. Each row must be a JSON object`);
    }
  }

  private stepInside(char: string): void {
    if (this.inString && (char === '\n' || char === '\r')) this.fail(this.line, 'a string has no closing quote');
    if (this.escaped) this.escaped = false;
    else if (char === '"') this.inString = !this.inString;
    else if (this.inString) this.escaped = char === '\\';
    else if (char === '{' || char === '[') this.depth++;
    else if (char === '}' || char === ']') this.depth--;
  }

  cut(piece: string): JsonRecord[] {
    const records: JsonRecord[] = [];
    let start = 0;
    for (let at = 0; at < piece.length; at++) {
      const char = piece[at];
      if (this.depth > 0) {
        this.stepInside(char);
        if (this.depth === 0) {
          const text = (this.open.text + piece.slice(start, at + 1)).replace(LINE_BREAKS, ' ');
          records.push({ text, line: this.open.line });
        }
      } else if (this.line > this.skipLines) {
        this.stepOutside(char);
        start = at;
      }
      if (char === '\n') this.line++;
    }
    if (this.depth > 0) this.open.text += piece.slice(start);
    if (this.open.text.length > MAX_LINE_BYTES) this.fail(this.open.line, `an object is longer than ${LINE_LIMIT}`);
    return records;
  }

  finish(): void {
    if (this.depth > 0) this.fail(this.open.line, 'an object is never closed. The file may be truncated');
    if (this.inArray) this.fail(this.line, 'the array is never closed. The file may be truncated');
  }
}

export async function* documentRecords(path: string, options: TextOptions): AsyncGenerator<JsonRecord[]> {
  if (options.footerLines > 0)
    throw new SkepError(`${path} is a JSON document, for which the option footer has no meaning.`);
  const cutter = new RecordCutter(path, options.headerLines);
  for await (const piece of decodedPieces(path, options)) yield cutter.cut(piece);
  cutter.finish();
}
