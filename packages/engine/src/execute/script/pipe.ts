// Hive's pipe format: a row a line, tabs between the fields, and \N for NULL.

import { type CallContext, type Field, formatter, isPrimitiveType, STRING, typeName } from '@skep/core';
import { SkepError } from '../../errors.js';
import { lineDecoder, lineEncoder } from '../../formats/delimited/index.js';
import { excerpt } from '../../formats/faults.js';
import { type DelimitedFormat, HIVE_TEXT } from '../../formats/format.js';
import type { PipeFormat } from '../../parse/query-syntax.js';
import type { Script } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';
import type { Misfits } from '../runtime.js';

function delimited(declared: PipeFormat = {}): DelimitedFormat {
  const given = Object.entries(declared).filter(([, value]) => value !== undefined);
  return { ...HIVE_TEXT, fieldDelimiter: '\t', ...Object.fromEntries(given) };
}

/** Without a ROW FORMAT, arrays, maps and structs go in as JSON. A value that would shift columns is an error. */
export function inputEncoder({ input, inputFormat, at }: Script): (row: Row) => string {
  const columns = columnsOf(input);
  const asJson = columns.map(({ type }) => (inputFormat || isPrimitiveType(type) ? undefined : formatter(type)));
  const fields = columns.map(({ name, type }, i): Field => ({ name, type: asJson[i] ? STRING : type }));
  const encode = lineEncoder(delimited(inputFormat), fields);
  return (row) => {
    try {
      return encode(row.map((value, i) => (value === null ? null : (asJson[i]?.(value) ?? value))));
    } catch (error) {
      throw error instanceof SkepError ? new SkepError(`Cannot pipe a row to the script. ${error.message}`, at) : error;
    }
  };
}

/** A missing field is NULL, and spare ones are dropped. */
export function outputDecoder(plan: Script, context: CallContext, misfits: Misfits): (line: string) => Row {
  const format = { ...delimited(plan.outputFormat), lastColumnTakesRest: plan.lastColumnTakesRest };
  return lineDecoder(format, plan.columns, context, ({ name, type }, text) => {
    misfits.count++;
    misfits.first ??= `${plan.command}: ${excerpt(text)} does not fit column ${name} (${typeName(type)})`;
  });
}

/** The lines of a stream of text, as many at a time as have come. */
export async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = '';
  let afterReturn = false;
  for await (const piece of pieces) {
    const lines = piece.slice(afterReturn && piece.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    yield lines;
  }
  if (rest !== '') yield [rest];
}
