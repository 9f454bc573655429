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

/** The cluster would write these values all the same, and so split a row or drop digits. */
function damageCheck(name: string, { text: file, microseconds }: ColumnsOutput): Check {
  const refuse = (text: string, reason: string): never => {
    throw new SkepError(`Column "${name}" holds ${sqlLiteral(text.slice(0, 80))}, ${reason}`);
  };
  return (text, type) => {
    if (microseconds && type.kind === 'timestamp' && /\.\d{7}/.test(text))
      refuse(text, "but Spark's timestamps end at microseconds. Store it as a string.");
    if (file && (text === file.nullText || file.breakers.some((breaker) => text.includes(breaker))))
      refuse(text, 'which this text table cannot. Declare it STORED AS PARQUET.');
    return text;
  };
}

function converter({ name, type }: Field, output: ResultOutput): Convert {
  const format = formatter(type);
  if (output.kind !== 'columns') return format;
  const check = damageCheck(name, output);
  if (!isPrimitiveType(type)) return nestedWriter(type, check);
  return type.kind === 'timestamp' || (output.text && isTextType(type))
    ? (value) => check(format(value), type)
    : undefined;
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
