import { SkepError } from '../../errors.js';
import type { Split } from '../data-file.js';
import type { CsvFormat } from '../format.js';
import { LINE_LIMIT, MAX_LINE_BYTES, tooManyFields } from '../limits.js';
import { readTextChunks, type TextChunk, textChunk } from '../text/chunks.js';
import { countLinesIn } from '../text/lines.js';
import { CsvScanner, OPEN_QUOTE, STRAY_QUOTE, TOO_MANY_FIELDS } from './scanner.js';

/** The file does not quote in the way that its format says. */
export class QuoteError extends SkepError {}

/** The start of a record whose quotes are still open, and the chunks that have come since. */
interface OpenRecord {
  text: string;
  /** Its size in UTF-8. */
  bytes: number;
  /** Its length when it was last scanned. It is scanned again only at twice that, to keep the work linear. */
  readonly scanned: number;
  mayClose: boolean;
}

/**
 * Calls `visit` with each record of a split that is not its header, and yields after each chunk. `skip` may move on
 * from the start of one record to that of a later one in the same text.
 */
export async function* scanRecords(
  split: Split<CsvFormat>,
  visit: (record: CsvScanner) => void,
  skip?: (text: string, start: number) => number,
): AsyncGenerator<void> {
  const { path, format } = split.file;
  const scanner = new CsvScanner(format);
  let header = split.start === 0 ? format.headerRecords : 0;
  let open: OpenRecord | undefined;
  let latest = textChunk('');

  function fault(line: number, what: string): QuoteError {
    const mend = format.inferred ? 'the option quote=none' : "another 'quoteChar'";
    return new QuoteError(`${path} line ${line}: ${what}. Double a quote that is part of a value, or use ${mend}.`);
  }

  /** The first line of a text that ends where the latest chunk does. */
  function lineOf({ text }: OpenRecord): () => number {
    const last = latest;
    return () => last.lineAt(last.text.length) - countLinesIn(text);
  }

  function scan(chunk: TextChunk): OpenRecord | undefined {
    for (let start = 0; start < chunk.text.length; ) {
      if (skip) start = skip(chunk.text, start);
      const next = scanner.scan(chunk, start);
      if (next === STRAY_QUOTE) throw fault(scanner.line, 'a quoted field goes on after its closing quote');
      if (next === TOO_MANY_FIELDS) throw tooManyFields(path, scanner.line);
      if (next === OPEN_QUOTE) {
        const text = chunk.text.slice(start);
        return { text, bytes: Buffer.byteLength(text), scanned: text.length, mayClose: false };
      }
      if (header > 0) header--;
      else visit(scanner);
      start = next;
    }
    return undefined;
  }

  for await (const chunk of readTextChunks(split)) {
    latest = chunk;
    if (open === undefined) open = scan(chunk);
    else {
      open.text += chunk.text;
      open.bytes += Buffer.byteLength(chunk.text);
      open.mayClose ||= chunk.text.includes(format.quote);
      const due = open.text.length >= 2 * open.scanned || open.bytes > MAX_LINE_BYTES;
      if (open.mayClose && due) open = scan(textChunk(open.text, lineOf(open)));
    }
    if (open !== undefined && open.bytes > MAX_LINE_BYTES) {
      throw fault(lineOf(open)(), `a quote is not closed within ${LINE_LIMIT}`);
    }
    yield;
  }
  if (open?.mayClose) open = scan(textChunk(open.text, lineOf(open)));
  if (open !== undefined) throw fault(lineOf(open)(), 'a quote is never closed');
  yield;
}
