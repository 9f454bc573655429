import { SkepError } from '../../errors.js';
import type { Split } from '../data-file.js';
import type { CsvFormat } from '../format.js';
import { LINE_LIMIT, MAX_LINE_BYTES, tooManyFields } from '../limits.js';
import { type TextChunk, textChunk } from '../text/chunks.js';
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

/** Calls `visit` with each record of a split's chunks that is not its header. */
export class CsvRecords {
  private readonly scanner: CsvScanner;
  private header: number;
  private open: OpenRecord | undefined;
  private latest = textChunk('');

  /** `skip` may move on from the start of one record to that of a later one in the same text. */
  constructor(
    private readonly split: Split<CsvFormat>,
    private readonly visit: (record: CsvScanner) => void,
    private readonly skip?: (text: string, start: number) => number,
  ) {
    this.scanner = new CsvScanner(split.file.format);
    this.header = split.start === 0 ? split.file.format.headerRecords : 0;
  }

  /** Whether the next line belongs to the header, or to a record that has begun. */
  get needsMore(): boolean {
    return this.open !== undefined || this.header > 0;
  }

  read(chunk: TextChunk): void {
    const { open } = this;
    this.latest = chunk;
    if (open === undefined) this.open = this.scan(chunk);
    else {
      open.text += chunk.text;
      open.bytes += Buffer.byteLength(chunk.text);
      open.mayClose ||= chunk.text.includes(this.split.file.format.quote);
      if (open.text.length >= 2 * open.scanned || open.bytes > MAX_LINE_BYTES) this.tryToClose(open);
    }
    if (this.open !== undefined && this.open.bytes > MAX_LINE_BYTES) {
      throw this.fault(this.lineOf(this.open)(), `a quote is not closed within ${LINE_LIMIT}`);
    }
  }

  end(): void {
    if (this.open !== undefined) this.tryToClose(this.open);
    if (this.open !== undefined) throw this.fault(this.lineOf(this.open)(), 'a quote is never closed');
  }

  private tryToClose(open: OpenRecord): void {
    if (open.mayClose) this.open = this.scan(textChunk(open.text, this.lineOf(open)));
  }

  private scan(chunk: TextChunk): OpenRecord | undefined {
    const { scanner, skip, visit } = this;
    for (let start = 0; start < chunk.text.length; ) {
      if (skip) start = skip(chunk.text, start);
      const next = scanner.scan(chunk, start);
      if (next === STRAY_QUOTE) throw this.fault(scanner.line, 'a quoted field goes on after its closing quote');
      if (next === TOO_MANY_FIELDS) throw tooManyFields(this.split.file.path, scanner.line);
      if (next === OPEN_QUOTE) {
        const text = chunk.text.slice(start);
        return { text, bytes: Buffer.byteLength(text), scanned: text.length, mayClose: false };
      }
      if (this.header > 0) this.header--;
      else visit(scanner);
      start = next;
    }
    return undefined;
  }

  /** The first line of a text that ends where the latest chunk does. */
  private lineOf({ text }: OpenRecord): () => number {
    const last = this.latest;
    return () => last.lineAt(last.text.length) - countLinesIn(text);
  }

  private fault(line: number, what: string): QuoteError {
    const { path, format } = this.split.file;
    const mend = format.inferred ? 'the option quote=none' : "another 'quoteChar'";
    return new QuoteError(`${path} line ${line}: ${what}. Double a quote that is part of a value, or use ${mend}.`);
  }
}
