// Rows as lines of text, made in the pipeline's own loop and so on every thread.

import { type Field, formatter, isIntegerType, isPrimitiveType, isTextType } from '@skep/core';
import { lineEncoder } from '../../formats/delimited/index.js';
import type { DelimitedFormat, Format } from '../../formats/format.js';
import { standardName } from '../../formats/text/encoding.js';
import { LF } from '../../formats/text/lines.js';
import { utf8Line } from '../../formats/text/text-encoder.js';
import { primitiveFormatter } from '../../formats/text/value-text.js';
import { exported } from '../../operators/long.js';
import { type Column, reference } from '../../plan/expression.js';
import type { Row } from '../../rows.js';
import type { Code, Loop } from '../compile/loop.js';
import { canFuse, canFuseBytes } from '../scan/delimited-source.js';
import type { Batcher } from '../stage.js';
import { LineWriter } from './line-writer.js';

const BATCH_BYTES = 128 * 1024;
/** With no more fields than this, none of them long, a line is within the limit for its length. */
const MOST_FIELDS = 1000;

/** That of a file, or what the `hive` command prints: tabs between the values, and nothing escaped. */
export type LineFormat = DelimitedFormat | 'printed';

export function canMakeLines(format: Format, columns: readonly Field[]): format is DelimitedFormat {
  if (!canFuse(format) || !canFuseBytes(format) || standardName(format.encoding) !== 'utf-8') return false;
  const isEscapePlain = !/[-.\d]/.test(format.escape ?? '');
  return isEscapePlain && columns.length <= MOST_FIELDS && columns.every(({ type }) => isPrimitiveType(type));
}

function printedLine(columns: readonly Field[]): (row: Row) => Uint8Array {
  const cells = columns.map(({ type }) => formatter(type));
  return (row) => Buffer.from(`${cells.map((cell, i) => cell(row[i])).join('\t')}\n`);
}

export class Lines implements Batcher<Uint8Array> {
  private readonly writer: LineWriter;
  private readonly anyLine: (row: Row) => Uint8Array;

  constructor(
    private readonly columns: readonly Column[],
    private readonly format: LineFormat,
  ) {
    const isPrinted = format === 'printed';
    this.writer = isPrinted
      ? new LineWriter('')
      : new LineWriter(`\n\r${format.fieldDelimiter}${format.escape ?? ''}`, format.nullText);
    this.anyLine = isPrinted ? printedLine(columns) : utf8Line(lineEncoder(format, columns), columns);
  }

  get hasEnough(): boolean {
    return this.writer.end >= BATCH_BYTES;
  }

  emit(loop: Loop): void {
    const { columns, format } = this;
    const writer = loop.ref(this.writer);
    const [delimiter, nullText] = format === 'printed' ? ['\t', 'NULL'] : [format.fieldDelimiter, format.nullText];
    const writeNull = [...Buffer.from(nullText)].map((byte) => `${writer}.byte(${byte})`).join(' && ') || 'true';
    const fields = columns.map(
      (column) => `(${loop.isNull(reference(column))} ? ${writeNull} : ${this.valueCode(column, loop)})`,
    );
    const line = `${fields.join(` && ${writer}.byte(${delimiter.charCodeAt(0)}) && `)} && ${writer}.byte(${LF})`;
    loop.block(`if (!(${line} && ${writer}.endLine()))`, () =>
      loop.line(`${loop.ref(this)}.replaceLine([${columns.map((column) => loop.column(column))}]);`),
    );
  }

  replaceLine(row: Row): void {
    this.writer.replaceLine(this.anyLine(row.map((value, i) => exported(value, this.columns[i].type))));
  }

  take(): Uint8Array {
    return this.writer.take();
  }

  private valueCode(column: Column, loop: Loop): Code {
    const [{ type }, writer] = [column, loop.ref(this.writer)];
    const inPlace = loop.inPlace(reference(column))?.print?.(writer);
    if (inPlace) return inPlace;
    if (isIntegerType(type)) return `${writer}.integer(${loop.column(column)})`;
    if (isTextType(type) && type.kind !== 'char') return `${writer}.text(${loop.column(column)})`;
    const spell: (value: never) => string =
      this.format !== 'printed' && isPrimitiveType(type) ? primitiveFormatter(type, this.format) : formatter(type);
    if (type.kind === 'double') return `${writer}.double(${loop.column(column)}, ${loop.ref(spell)})`;
    return `${writer}.text(${loop.ref(spell)}(${loop.column(column)}))`;
  }
}
