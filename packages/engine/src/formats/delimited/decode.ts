import type { CallContext, Field } from '@skep/core';
import type { Row } from '../../rows.js';
import type { DataFile, ReadRequest } from '../data-file.js';
import type { DelimitedFormat } from '../format.js';
import type { TextChunk } from '../text/chunks.js';
import { lineRows, Place } from '../text/line-rows.js';
import { rawParser } from './field-parser.js';
import { findSeparator } from './separators.js';

function wantedDecoder(
  format: DelimitedFormat,
  { columns, wanted, context }: Omit<ReadRequest, 'misfit'>,
  misfit: (column: Field, text: string) => null,
): (line: string) => Row {
  const { fieldDelimiter, escape: escapeChar, nullText } = format;
  const parsers = wanted.map((index) =>
    rawParser(columns[index].type, 1, { format, context, onMisfit: (text) => misfit(columns[index], text) }),
  );
  const takesRest = format.lastColumnTakesRest ? columns.length - 1 : -1;
  const nulls: Row = wanted.map(() => null);
  return (line) => {
    const row = nulls.slice();
    for (let column = 0, slot = 0, start = 0; slot < row.length && start <= line.length; column++) {
      const end = column === takesRest ? line.length : findSeparator(line, fieldDelimiter, start, escapeChar);
      if (column === wanted[slot]) {
        const field = line.slice(start, end);
        const value = field === nullText ? null : parsers[slot](field);
        row[slot++] = value === undefined ? misfit(columns[column], field) : value;
      }
      start = end + fieldDelimiter.length;
    }
    return row;
  };
}

/** Reads a line that has no line break. A missing field is NULL, and so is a misfit. */
export function lineDecoder(
  format: DelimitedFormat,
  columns: readonly Field[],
  context: CallContext,
  onMisfit?: (column: Field, text: string) => void,
): (line: string) => Row {
  return wantedDecoder(format, { columns, wanted: columns.map((_, i) => i), context }, (column, text) => {
    onMisfit?.(column, text);
    return null;
  });
}

/** The plain and complete way to read a delimited file's chunks. */
export function decodeChunk(file: DataFile, request: ReadRequest): (chunk: TextChunk) => Row[] {
  const place = new Place(file, request);
  const decode = wantedDecoder(file.format as DelimitedFormat, request, (column, text) => place.misfit(column, text));
  return (chunk) => lineRows(chunk, place, decode);
}
