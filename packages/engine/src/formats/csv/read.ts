import {
  type CallContext,
  type Field,
  isNumericType,
  isPrimitiveType,
  isTemporalType,
  isTextType,
  STRING,
} from '@skep/core';
import type { Row } from '../../rows.js';
import type { ReadRequest, Split } from '../data-file.js';
import type { CsvFormat } from '../format.js';
import { Place } from '../text/line-rows.js';
import { primitiveParser, type TextParser } from '../text/value-text.js';
import { scanRecords } from './records.js';
import { plainNumber, plainTime } from './spellings.js';

/** Whether a field of a file with no DDL is NULL. To OpenCSVSerde, none is. */
function isMissing(text: string, quoted: boolean, format: CsvFormat): boolean {
  return text === '' ? !quoted || format.quotedEmptyIsNull === true : text === format.nullText;
}

function columnParser({ type }: Field, { decimalMark }: CsvFormat, context: CallContext): TextParser {
  const parse = primitiveParser(isPrimitiveType(type) ? type : STRING, {}, context);
  if (isTextType(type)) return parse;
  if (isTemporalType(type)) return (text) => parse(plainTime(text.trim()));
  if (decimalMark === undefined || !isNumericType(type)) return (text) => parse(text.trim());
  return (text) => parse(plainNumber(text.trim(), decimalMark) ?? text.trim());
}

export async function* readCsv(split: Split<CsvFormat>, request: ReadRequest): AsyncGenerator<Row[]> {
  const { format } = split.file;
  const { columns, wanted, context } = request;
  const parsers = wanted.map((index) => columnParser(columns[index], format, context));
  const place = new Place(split.file, request);
  const nulls: Row = wanted.map(() => null);
  let rows: Row[] = [];
  const chunks = scanRecords(split, (record) => {
    if (format.inferred && record.isBlank()) return;
    const row = nulls.slice();
    rows.push(row);
    // To Hive, an empty line has no fields at all.
    const count = record.end === record.start ? 0 : record.count;
    for (let slot = 0; slot < row.length && wanted[slot] < count; slot++) {
      const index = wanted[slot];
      const text = record.field(index);
      if (format.inferred && isMissing(text, record.quoted[index], format)) continue;
      const value = parsers[slot](text);
      row[slot] = value === undefined ? place.at(record.chunk, record.start).misfit(columns[index], text) : value;
    }
  });
  for await (const _ of chunks) {
    if (rows.length > 0) yield rows;
    rows = [];
  }
}
