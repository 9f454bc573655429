import { type Field, formatter, isPrimitiveType, isTextType, STRING, sqlLiteral, type Value } from '@skep/core';
import { type Row, SkepError } from '@skep/engine';
import { encodeRows, lineEncoder } from '@skep/engine/plan';
import { PIPE } from '../pipe.js';
import type { ColumnsOutput, ResultOutput } from '../stage.js';
import { type Check, nestedWriter } from './nested-json.js';

/** Undefined for a value that goes as it is. */
type Convert = ((value: Value) => string) | undefined;

export function base64({ buffer, byteOffset, byteLength }: Uint8Array): string {
  return Buffer.from(buffer, byteOffset, byteLength).toString('base64');
}

/** The cluster would write it all the same, and so split the row. */
function textCheck(name: string, { breakers, nullText }: NonNullable<ColumnsOutput['text']>): Check {
  return (text) => {
    if (text !== nullText && !breakers.some((breaker) => text.includes(breaker))) return text;
    const value = sqlLiteral(text.slice(0, 80));
    throw new SkepError(`Column "${name}" holds ${value}, which this text table cannot. Declare it STORED AS PARQUET.`);
  };
}

function converter({ name, type }: Field, output: ResultOutput): Convert {
  if (output.kind !== 'columns') return formatter(type);
  const check = output.text && textCheck(name, output.text);
  if (isPrimitiveType(type)) return isTextType(type) ? (check as Convert) : undefined;
  return nestedWriter(type, check ?? String);
}

/** Gives the lines that a last stage prints for some rows. */
export function resultPrinter(columns: readonly Field[], output: ResultOutput): (rows: readonly Row[]) => string {
  if (output.kind === 'encoded') return (rows) => `${base64(encodeRows(columns, rows))}\n`;
  const converters = columns.map((column) => converter(column, output));
  const encode = lineEncoder(
    PIPE,
    columns.map((column, i) => (converters[i] ? { name: column.name, type: STRING } : column)),
  );
  const converted = converters.flatMap((convert, index) => (convert ? [{ convert, index }] : []));
  return (rows) => {
    let text = '';
    for (const row of rows) {
      for (const { convert, index } of converted) if (row[index] !== null) row[index] = convert(row[index]);
      text += `${encode(row)}\n`;
    }
    return text;
  };
}
