import { type Field, formatter } from '@skep/core';
import { SkepError } from '../../errors.js';
import type { Row } from '../../rows.js';
import { excerpt, Unwritable } from '../faults.js';
import type { TextFormat } from '../format.js';
import { LINE_LIMIT, MAX_LINE_BYTES } from '../limits.js';
import type { FileEncoder } from '../writer.js';
import { decoderOf, isWellFormed, standardName } from './encoding.js';

/** Gives undefined for a text that the encoding cannot hold. */
type TextEncoder = (text: string) => Uint8Array | undefined;

const FLUSH_CHARACTERS = 64 * 1024;
const BYTE_ORDER_MARK = '\ufeff';

const encodeUtf8: TextEncoder = (text) => (isWellFormed(text) ? Buffer.from(text) : undefined);

async function encoderOf(encoding: string): Promise<TextEncoder> {
  const name = standardName(encoding);
  if (name === 'utf-8') return encodeUtf8;
  const { default: iconv } = await import('iconv-lite');
  const target = name.startsWith('utf-16') || !iconv.encodingExists(encoding) ? name : encoding;
  if (!iconv.encodingExists(target)) throw new SkepError(`skep can read ${encoding} but not write it. Use UTF-8.`);
  const decode = decoderOf(encoding);
  return (text) => {
    // The library writes a question mark for a character that the encoding lacks.
    const bytes = iconv.encode(text, target);
    return decode(bytes)?.text === text ? bytes : undefined;
  };
}

function unencodable(rows: readonly Row[], columns: readonly Field[], encode: TextEncoder, encoding: string): Error {
  for (const [i, column] of columns.entries()) {
    const spell = formatter(column.type);
    const text = rows.map((row) => spell(row[i])).find((value) => encode(value) === undefined);
    if (text === undefined) continue;
    const mend = isWellFormed(text) ? "Set 'serialization.encoding' to UTF-8." : 'It has half of a surrogate pair.';
    return new Unwritable(`text that is not ${encoding} (${excerpt(text)})`, mend).inColumn(column);
  }
  return new SkepError(`A delimiter, a column's name or a nested value cannot be written in ${encoding}.`);
}

function checkLength(line: string, row: Row, columns: readonly Field[]): void {
  if (line.length * 3 <= MAX_LINE_BYTES || Buffer.byteLength(line) <= MAX_LINE_BYTES) return;
  const lengths = columns.map(({ type }, i) => formatter(type)(row[i]).length);
  const longest = columns[lengths.indexOf(Math.max(...lengths))];
  throw new Unwritable(`a value that takes its line past ${LINE_LIMIT}`, 'Use STORED AS PARQUET.').inColumn(longest);
}

/** Makes one row's line, with its line break, as a UTF-8 file would hold it. */
export function utf8Line(lineOf: LineLayout['line'], columns: readonly Field[]): (row: Row) => Uint8Array {
  return (row) => {
    const line = lineOf(row);
    checkLength(line, row, columns);
    const bytes = encodeUtf8(`${line}\n`);
    if (bytes === undefined) throw unencodable([row], columns, encodeUtf8, 'UTF-8');
    return bytes;
  };
}

export interface LineLayout {
  /** The line that names the columns. */
  header(): string;
  line(row: Row): string;
}

/** Writes lines of text. A table that skips header or footer lines is given some, or it would skip our rows. */
export async function textFileEncoder(
  format: TextFormat,
  columns: readonly Field[],
  layout: LineLayout,
  emit: (bytes: Uint8Array) => void,
): Promise<FileEncoder> {
  const encode = await encoderOf(format.encoding);
  const headerLines = format.headerLines + (format.kind === 'csv' ? format.headerRecords : 0);
  let atStart = true;

  function put(text: string, rows: readonly Row[]): void {
    if (text === '') return;
    // A reader drops one mark, so a first value that begins with one needs another.
    const marked = atStart && (text.startsWith(BYTE_ORDER_MARK) || /^utf-?16$/i.test(format.encoding));
    const bytes = encode(marked ? BYTE_ORDER_MARK + text : text);
    if (bytes === undefined) throw unencodable(rows, columns, encode, format.encoding);
    emit(bytes);
    atStart = false;
  }

  if (headerLines > 0) put(layout.header() + '\n'.repeat(headerLines), []);
  return {
    write(rows) {
      let text = '';
      for (const row of rows) {
        const line = layout.line(row);
        checkLength(line, row, columns);
        text += `${line}\n`;
        if (text.length < FLUSH_CHARACTERS) continue;
        put(text, rows);
        text = '';
      }
      put(text, rows);
    },
    writeLines(lines) {
      if (atStart && Buffer.from(BYTE_ORDER_MARK).equals(lines.subarray(0, 3))) emit(Buffer.from(BYTE_ORDER_MARK));
      emit(lines);
      atStart = false;
    },
    finish: () => put('\n'.repeat(format.footerLines), []),
  };
}
