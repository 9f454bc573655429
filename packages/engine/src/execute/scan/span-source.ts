// The fast way to read CSV and JSON: a finder has noted where the fields lie, and only those that the query reaches
// are made.

import type { Field, Value } from '@skep/core';
import type { DataFile, ReadRequest } from '../../formats/data-file.js';
import { describeMisfit } from '../../formats/faults.js';
import type { ByteChunk } from '../../formats/text/byte-chunk.js';
import type { TextChunk } from '../../formats/text/chunks.js';
import type { Spans } from '../../formats/text/spans.js';
import type { TextParser } from '../../formats/text/value-text.js';
import type { Column } from '../../plan/expression.js';
import type { Pick } from '../../plan/plan.js';
import { stretchOrString } from '../compile/in-place.js';
import type { Code, Loop } from '../compile/loop.js';
import type { Source } from '../stage.js';
import { emitNumber, isReadInPlace } from './number-field.js';

interface SpanInput {
  readonly chunk: TextChunk;
  readonly file: DataFile;
}

function fieldReader(
  column: Field,
  parse: TextParser,
  { misfit }: ReadRequest,
): (input: SpanInput, record: number, text: string | null) => Value {
  return ({ chunk, file }, record, text) => {
    const value = text === null ? null : parse(text);
    if (value === undefined) misfit(() => describeMisfit(chunk.lineAtByte(record), file, column, text as string));
    return value ?? null;
  };
}

export function spanSource(
  picks: readonly Pick[],
  parsers: readonly TextParser[],
  request: ReadRequest,
  bytes: ByteChunk,
  spans: Spans,
): Source {
  function emitNumberOr(general: Code, { type }: Column, start: Code, end: Code, loop: Loop): Code {
    const value = loop.variable('null');
    loop.section((exit) => {
      loop.block(`if (${start} >= 0)`, () => {
        loop.line(`let at = ${start}, code = 0;`);
        const number = emitNumber(type, `at === ${end}`, loop);
        loop.line(`if (${number.isPlain}) { ${value} = ${number.value}; ${exit} }`);
      });
      loop.line(`${value} = ${general};`);
    });
    return value;
  }

  function provide({ index, column }: Pick, slot: number, loop: Loop): void {
    const [start, end] = [1, 2].map((cell) => loop.variable(`cells[row + ${slot * 2 + cell}]`));
    const text = stretchOrString(loop.ref(bytes), start, end, `texts[~${start}]`, loop);
    if (column.type.kind === 'string') {
      loop.provide(column, () => loop.variable(text.string), text);
      return;
    }
    const general = `${loop.ref(fieldReader(request.columns[index], parsers[slot], request))}(input, cells[row], ${text.string})`;
    loop.provide(column, () =>
      isReadInPlace(column.type) ? emitNumberOr(general, column, start, end, loop) : loop.variable(general),
    );
  }

  return (loop, next) => {
    loop.line(`const codes = ${loop.ref(bytes.codes)}, { cells, texts, length } = ${loop.ref(spans)};`);
    loop.block(`for (let row = 0; row < length; row += ${spans.width})`, () => {
      for (const [slot, pick] of picks.entries()) provide(pick, slot, loop);
      next();
    });
  };
}
