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
import type { RowDecoder } from '../text/row-decoder.js';
import { primitiveParser, type TextParser } from '../text/value-text.js';
import { CsvRecords } from './records.js';
import { plainNumber, plainTime } from './spellings.js';

/** Whether a field of a file with no DDL is NULL. To OpenCSVSerde, none is. */
export function isMissing(text: string, quoted: boolean, format: CsvFormat): boolean {
  if (!format.inferred) return false;
  return text === '' ? !quoted || format.quotedEmptyIsNull === true : text === format.nullText;
}

export function columnParser({ type }: Field, { decimalMark }: CsvFormat, context: CallContext): TextParser {
  const parse = primitiveParser(isPrimitiveType(type) ? type : STRING, {}, context);
  if (isTextType(type)) return parse;
  if (isTemporalType(type)) return (text) => parse(plainTime(text.trim()));
  if (decimalMark === undefined || !isNumericType(type)) return (text) => parse(text.trim());
  return (text) => parse(plainNumber(text.trim(), decimalMark) ?? text.trim());
}

export function csvDecoder(split: Split<CsvFormat>, request: ReadRequest): RowDecoder {
  const { format } = split.file;
  const { columns, wanted, context } = request;
  const parsers = wanted.map((index) => columnParser(columns[index], format, context));
  const place = new Place(split.file, request);
  const nulls: Row = wanted.map(() => null);
  const rows: Row[] = [];
  const records = new CsvRecords(split, (record) => {
    if (format.inferred && record.isBlank()) return;
    const row = nulls.slice();
    rows.push(row);
    // To Hive, an empty line has no fields at all.
    const count = record.end === record.start ? 0 : record.count;
    for (let slot = 0; slot < row.length && wanted[slot] < count; slot++) {
      const index = wanted[slot];
      const text = record.field(index);
      if (isMissing(text, record.quoted[index], format)) continue;
      const value = parsers[slot](text);
      row[slot] = value === undefined ? place.at(record.chunk, record.start).misfit(columns[index], text) : value;
    }
  });
  return {
    decode(chunk) {
      records.read(chunk);
      return rows.splice(0);
    },
    needsMore: () => records.needsMore,
    end() {
      records.end();
      return rows.splice(0);
    },
  };
}
