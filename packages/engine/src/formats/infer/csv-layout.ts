// Works out from the start of a file what separates its fields, and where its header is.

import { SkepError } from '../../errors.js';
import { excerpt } from '../faults.js';
import type { CsvFormat } from '../format.js';
import { readTextChunks, type TextChunk, textChunk } from '../text/chunks.js';
import { commonest, type SampleRecord, sampleRecords } from './csv-sample.js';
import { findSeparator } from './csv-separator.js';
import { type InferOptions, textOptionsOf } from './options.js';
import type { SourceFile } from './sources.js';
import { type Kind, kindOf } from './type-guess.js';

const SAMPLE_CHARACTERS = 64 * 1024;
/** A longer line is sampled only this far. */
const MAX_SAMPLE_CHARACTERS = 4 * 1024 * 1024;
/** Excel's way of naming the separator, on a line of its own. */
const SEPARATOR_LINE = /^"?sep=(.)"?(?:\r\n?|\n)/;
const YEAR = /^(?:19|20)\d\d$/;

export interface CsvLayout {
  readonly format: CsvFormat;
  /** Empty for a column that has none. */
  readonly headings: readonly string[];
  /** The fewest fields that a record may have. */
  readonly required: number;
  readonly notices: readonly string[];
}

async function readSample(file: SourceFile, format: CsvFormat): Promise<string> {
  let text = '';
  for await (const chunk of readTextChunks({ file: { ...file, format }, start: 0, end: file.size })) {
    text += chunk.text;
    if (text.length >= SAMPLE_CHARACTERS) break;
  }
  return text.length > MAX_SAMPLE_CHARACTERS ? `${text.slice(0, MAX_SAMPLE_CHARACTERS)}\n` : text;
}

/** A title, a note or a comment fills fewer cells than the table under it. */
function countTitles(records: readonly SampleRecord[]): number {
  const used = commonest(records.map((record) => record.used)).value;
  const width = commonest(records.map(({ cells }) => cells.length)).value;
  const isTitle = ({ cells, used: own }: SampleRecord): boolean =>
    own < used || (cells.length !== width && (cells.length === 1 || cells[0].startsWith('#')));
  const count = records.findIndex((record) => !isTitle(record));
  if (count <= 0) return 0;
  // A header or a row with an empty last cell is no title, and neither is the header of one column that holds commas.
  const isSlight = ({ cells, used: own }: SampleRecord): boolean =>
    own * 2 < used || (own === 1 && cells.length === width) || cells[0].startsWith('#');
  const [first, ...rest] = records.slice(count);
  return first.followsBlank || records.slice(0, count).every(isSlight) || namesValues(first, rest) ? count : 0;
}

function kindsBelow(rest: readonly SampleRecord[], index: number): Set<Kind> {
  return new Set(rest.flatMap(({ cells }) => cells[index]?.trim() || []).map(kindOf));
}

/** Whether a word stands above a column of numbers, times or booleans. */
function namesValues(first: SampleRecord, rest: readonly SampleRecord[]): boolean {
  return first.cells.some((text, i) => {
    const cell = text.trim();
    const kinds = kindsBelow(rest, i);
    return cell !== '' && !/\d/.test(cell) && kinds.size === 1 && !kinds.has('text') && !kinds.has(kindOf(cell));
  });
}

/** Names are text, above values that often are not. Undefined if it could be either. */
function isHeader(first: SampleRecord, rest: readonly SampleRecord[]): boolean | undefined {
  if (namesValues(first, rest)) return true;
  const likeData = first.cells
    .map((text) => text.trim())
    .filter((cell, i) => {
      const kinds = kindsBelow(rest, i);
      return kindOf(cell) !== 'text' && (kinds.size === 0 || kinds.has(kindOf(cell)));
    });
  if (likeData.length === 0) return true;
  return likeData.every((cell) => YEAR.test(cell)) ? undefined : false;
}

function locateHeader(
  path: string,
  sample: TextChunk,
  format: CsvFormat,
  options: InferOptions,
): CsvLayout | undefined {
  const records = sampleRecords(path, sample, format);
  if (records.length === 0) return undefined;
  const titles = options.skip === undefined && options.header !== false ? countTitles(records) : 0;
  const [first, ...rest] = records.slice(titles);
  const line = sample.lineAt(first.offset);
  const header = options.header ?? isHeader(first, rest);
  if (header === undefined || (titles > 0 && !header)) {
    throw new SkepError(
      `${path} line ${line} could be a header or data. Say which with the option header=true or header=false${titles > 0 ? ', and how many lines to skip above it with skip=N' : ''}.`,
    );
  }
  const notices = [
    titles > 0 &&
      `${path}: took line ${line} for the header, and skipped ${excerpt(records[0].cells[0])} above it. Set skip=N to change that.`,
    !header &&
      options.header === undefined &&
      `${path}: took line ${line} for data, so the columns are _c0, _c1 and so on. Set header=true to change that.`,
  ].filter((notice) => notice !== false);
  const spaced = header && first.used > 1 && first.cells.slice(1, first.used).every((cell) => cell.startsWith(' '));
  return {
    format: { ...format, headerLines: line - 1, headerRecords: header ? 1 : 0, spaced },
    headings: header ? first.cells : first.cells.map(() => ''),
    required: header ? first.used : first.cells.length,
    notices,
  };
}

/** Undefined for a file with nothing in it. */
export async function csvLayout(
  file: SourceFile,
  separator: string,
  options: InferOptions,
): Promise<CsvLayout | undefined> {
  const plain: CsvFormat = {
    kind: 'csv',
    ...textOptionsOf(options),
    separator,
    quote: options.quote ?? '"',
    headerRecords: 0,
    nullText: options.null,
    decimalMark: options.decimal,
  };
  const text = await readSample(file, plain);
  if (/^[^\n]*\0/.test(text)) {
    throw new SkepError(
      `${file.path} has NUL bytes in its first line, so it is not ${plain.encoding} text. If it is UTF-16, say so with the option encoding=UTF-16.`,
    );
  }
  const declared = SEPARATOR_LINE.exec(text);
  const sample = textChunk(text.slice(declared?.[0].length), () => plain.headerLines + (declared ? 2 : 1));
  const found = options.delimiter ?? declared?.[1] ?? findSeparator(file.path, sample, plain);
  if (found === plain.quote) throw new SkepError('The options delimiter and quote cannot be the same character.');
  return locateHeader(file.path, sample, { ...plain, separator: found }, options);
}
