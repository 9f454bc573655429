import { SkepError } from '../../errors.js';
import { CsvRecords } from '../csv/records.js';
import type { CsvScanner } from '../csv/scanner.js';
import { plainNumber, plainTime } from '../csv/spellings.js';
import type { CsvFormat } from '../format.js';
import { readTextChunks, textChunk } from '../text/chunks.js';
import { leftovers } from '../text/leftovers.js';
import { isAsciiText } from '../text/utf8.js';
import type { CsvLayout } from './csv-layout.js';
import { familiarRecords } from './familiar-records.js';
import type { SourceFile } from './sources.js';
import { kindOf, TypeGuess, timeKind } from './type-guess.js';

/** For this many records, a column that began with text is watched for values of other kinds. */
const WATCHED_RECORDS = 100;
/** In a longer text, one field could overflow a pattern's stack. */
const LONGEST_SKIPPED = 2 ** 18;
const POINT_NUMBER = /^-?\d*\.\d+(?:[eE].*)?$/;

/** The value that made a column text. */
export interface Sighting {
  readonly text: string;
  line(): number;
  /** It would be a number with some decimal mark. */
  readonly isLocalNumber: boolean;
  /** How many more of the values around it are numbers, times or booleans than are text. */
  outnumbered: number;
}

/** The quick way for a field that is empty, or one more of its column's kind. Gives false for any other. */
function addPlain(guess: TypeGuess, record: CsvScanner, index: number): boolean {
  const start = record.starts[index];
  const end = record.ends[index];
  if (start < 0) return false;
  if (start === end) return true;
  if (guess.kind === 'number') return guess.addPlainNumber(record.chunk.codes, start, end);
  const text = record.field(index);
  return guess.kind === 'boolean' ? text === 'true' || text === 'false' : timeKind(text) === guess.kind;
}

/** What one pass over all of a CSV file shows. A sample would miss the late row that does not fit. */
export class CsvSurvey {
  readonly guesses: readonly TypeGuess[];
  readonly firstTexts = new Map<number, Sighting>();
  /** Where the last record is. */
  readonly last = { chunk: textChunk(''), start: 0 };
  /** No quotes, blank rows or padded values: the file can be read as plain delimited text. */
  isPlain = true;
  singleLine = true;
  allQuoted = true;
  private records = 0;
  private familiar: RegExp | undefined;
  private nextLesson = WATCHED_RECORDS;

  private constructor(
    private readonly path: string,
    private readonly layout: CsvLayout,
    readonly format: CsvFormat,
  ) {
    this.guesses = layout.headings.map(() => new TypeGuess());
  }

  static async of(file: SourceFile, layout: CsvLayout, format: CsvFormat): Promise<CsvSurvey> {
    const survey = new CsvSurvey(file.path, layout, format);
    // The header is visited too, since a line break in it bears on where the file can be cut.
    let header = format.headerRecords;
    const split = { file: { ...file, format: { ...format, headerRecords: 0 } }, start: 0, end: file.size };
    const visit = (record: CsvScanner): void => {
      survey.singleLine &&= !record.spansLines;
      if (header > 0) header--;
      else survey.add(record);
    };
    const records = new CsvRecords(split, visit, (text, start) => survey.skip(text, start));
    const isAscii = isAsciiText(format.separator + format.quote);
    for await (const chunk of readTextChunks(split)) {
      // Familiar records are just as plain to see in their bytes, which saves decoding them. Taking these now also
      // lets a piece tell its line after the next chunk has been read.
      const latin1 = chunk.utf8 && isAscii ? chunk.latin1 : undefined;
      const skip = (start: number): number => survey.skip(latin1 as string, start);
      for (const piece of latin1 ? leftovers(chunk, skip, () => records.needsMore) : [chunk]) records.read(piece);
    }
    records.end();
    return survey;
  }

  private skip(text: string, start: number): number {
    if (this.records >= this.nextLesson) {
      this.familiar = familiarRecords(this);
      this.nextLesson *= 2;
    }
    if (this.familiar === undefined || text.length > LONGEST_SKIPPED) return start;
    this.familiar.lastIndex = start;
    this.familiar.test(text);
    return this.familiar.lastIndex;
  }

  private add(record: CsvScanner): void {
    const { guesses } = this;
    const { count, quoted } = record;
    if (record.isBlank()) {
      this.isPlain = false;
      return;
    }
    if (count !== guesses.length) this.checkWidth(record);
    if (this.records++ < WATCHED_RECORDS) this.watch(record);
    this.last.chunk = record.chunk;
    this.last.start = record.start;
    const mayBePlain = this.format.decimalMark === undefined && this.format.nullText === undefined;
    for (let i = 0; i < count && i < guesses.length; i++) {
      if (quoted[i]) this.isPlain = false;
      else this.allQuoted = false;
      const guess = guesses[i];
      if (guess.kind === 'text') continue;
      if (!mayBePlain || !addPlain(guess, record, i)) this.addField(record, i);
    }
  }

  private watch(record: CsvScanner): void {
    for (const [index, sighting] of this.firstTexts) {
      const text = index < record.count ? record.field(index).trim() : '';
      if (text !== '') sighting.outnumbered += kindOf(text) === 'text' ? -1 : 1;
    }
  }

  private addField(record: CsvScanner, index: number): void {
    const { decimalMark, nullText } = this.format;
    const guess = this.guesses[index];
    const field = record.field(index);
    const text = field.trim();
    if (field === nullText) return;
    const plain = (decimalMark && plainNumber(text, decimalMark)) ?? plainTime(text);
    const before = guess.kind;
    // Where a comma is the decimal mark, `1.5` is no number.
    if (decimalMark === ',' && plain === text && POINT_NUMBER.test(text)) guess.addKind('text');
    else if (text !== '') guess.addText(plain);
    if (guess.kind !== 'text') {
      this.isPlain &&= plain === field;
      return;
    }
    const { chunk, start } = record;
    this.firstTexts.set(index, {
      text,
      line: () => chunk.lineAt(start),
      isLocalNumber: /\d[,\s']\d/.test(text) && (plainNumber(text, ',') ?? plainNumber(text, '.')) !== undefined,
      outnumbered: before === undefined ? 0 : this.records - 1,
    });
  }

  private checkWidth(record: CsvScanner): void {
    const { required } = this.layout;
    let fits = record.count >= required;
    for (let i = this.guesses.length; fits && i < record.count; i++) fits = record.field(i).trim() === '';
    if (fits) return;
    const mend =
      record.count < required
        ? 'Mend the line or, if it is a footer, set footer=N.'
        : 'Quote a value that holds the delimiter, or set delimiter or skip=N.';
    throw new SkepError(
      `${this.path} line ${record.line}: expected ${required} fields, found ${record.count}. ${mend}`,
    );
  }
}
