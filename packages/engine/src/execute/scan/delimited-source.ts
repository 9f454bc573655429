// The fast way to read delimited text: fields are found in place, and only those that the query reaches are made.

import type { Value } from '@skep/core';
import type { DataFile, ReadRequest } from '../../formats/data-file.js';
import { describeMisfit, fieldParser } from '../../formats/delimited/index.js';
import type { DelimitedFormat, Format } from '../../formats/format.js';
import type { ByteChunk } from '../../formats/text/byte-chunk.js';
import type { TextChunk } from '../../formats/text/chunks.js';
import { LF } from '../../formats/text/lines.js';
import { isAsciiText } from '../../formats/text/utf8.js';
import type { Column } from '../../plan/expression.js';
import type { Pick } from '../../plan/plan.js';
import type { Code, Loop } from '../compile/loop.js';
import type { Source } from '../stage.js';
import { emitNumber, isAny, isReadInPlace } from './number-field.js';

/** So many unwanted fields in a row are skipped by a loop, as V8 does not optimise a very long function. */
const MANY_FIELDS = 4;

interface ChunkInput {
  readonly chunk: TextChunk;
  readonly file: DataFile;
}

export function canFuse(format: Format): format is DelimitedFormat {
  if (format.kind !== 'delimited' || format.fieldDelimiter.length !== 1 || format.lastColumnTakesRest) return false;
  // Numbers are read before they are compared with these.
  return !/[-.\d\n]/.test(format.fieldDelimiter) && !/^-?[\d.]+$/.test(format.nullText);
}

/** Whether the format's own characters are one byte each, so that lines can be cut up before they are decoded. */
export function canFuseBytes({ fieldDelimiter, nullText, escape: mark = '' }: DelimitedFormat): boolean {
  return isAsciiText(fieldDelimiter + nullText + mark);
}

/** Whether the text has the escape character anywhere but in fields that are just the NULL text. */
export function hasEscapes(chunk: ByteChunk | TextChunk, format: DelimitedFormat): boolean {
  const { escape: mark, nullText, fieldDelimiter } = format;
  if (mark === undefined) return false;
  const [{ codes }, code, delimiter] = [chunk, mark.charCodeAt(0), fieldDelimiter.charCodeAt(0)];
  const isBoundary = (index: number): boolean => index < 0 || codes[index] === delimiter || codes[index] === LF;
  const plainNull = nullText.length > mark.length && nullText.lastIndexOf(mark) === 0;
  for (let at = chunk.indexOf(code, 0); at >= 0; at = chunk.indexOf(code, at + 1)) {
    for (let i = 1; i < nullText.length; i++) if (codes[at + i] !== nullText.charCodeAt(i)) return true;
    if (!plainNull || !isBoundary(at - 1) || !isBoundary(at + nullText.length)) return true;
  }
  return false;
}

/** Reads any field, with the same parser as the plain path. */
function generalReader(
  index: number,
  format: DelimitedFormat,
  request: ReadRequest,
  bytes: ByteChunk | undefined,
): (input: ChunkInput, start: number, end: number) => Value {
  const column = request.columns[index];
  let current: ChunkInput;
  let position = 0;
  const misfit = (text: string): void =>
    request.misfit(() => {
      const { chunk, file } = current;
      return describeMisfit(bytes ? chunk.lineAtByte(position) : chunk.lineAt(position), file, column, text);
    });
  const parse = fieldParser(column.type, format, request.context, misfit);
  return (input, start, end) => {
    if (start > end) return null;
    const text = bytes ? bytes.string(start, end) : input.chunk.text.slice(start, end);
    current = input;
    position = start;
    const value = text === format.nullText ? null : parse(text);
    if (value === undefined) misfit(text);
    return value ?? null;
  };
}

/** Looks at four bytes at once: subtracting 1 from each sets the top bit of the first that is zero. */
function findEitherByte(a: number, b: number): Code {
  const zeros = (byte: number): Code => `((word ^ ${byte * 0x0101_0101}) - 0x01010101)`;
  return `for (;; at = (at + 4) | 0) {
    const word = view.getInt32(at, true), found = (${zeros(a)} | ${zeros(b)}) & ~word & -0x7f7f7f80;
    if (found !== 0) { at = (at + ((31 - Math.clz32(found & -found)) >> 3)) | 0; break; }
  }`;
}

/** Reads decoded chunks or, if it is given one, the chunks that are loaded into `bytes`. */
export function delimitedSource(
  format: DelimitedFormat,
  picks: readonly Pick[],
  request: ReadRequest,
  bytes?: ByteChunk,
): Source {
  const { nullText } = format;
  const delimiter = format.fieldDelimiter.charCodeAt(0);
  const stepToEnd = `while ((code = codes[at]) !== ${delimiter} && code !== ${LF}) at = (at + 1) | 0;`;
  const findEnd = bytes ? findEitherByte(delimiter, LF) : stepToEnd;
  /** Moves from the end of a field to the start of the next. It stays at the end of a line that has too few. */
  const nextStart = `codes[at] === ${LF} ? at + 1 : ++at`;

  const search = (code: number, loop: Loop): Code =>
    bytes ? `${loop.ref(bytes)}.indexOf(${code}, at)` : `text.indexOf(${loop.ref(String.fromCharCode(code))}, at)`;

  /** A string may be long, and for that `indexOf` is the quickest. It is a last resort where bytes can be searched. */
  function emitSearch(loop: Loop): void {
    loop.line(`if (lineEnd < at) lineEnd = ${search(LF, loop)};`);
    // The next delimiter may be many lines away, and must not be searched for again on each of them.
    loop.line(`if (nextDelimiter < at) nextDelimiter = ${search(delimiter, loop)} & 0x3fffffff;`);
    loop.line('at = nextDelimiter < lineEnd ? nextDelimiter : lineEnd;');
  }

  function emitSkip(from: number, to: number, loop: Loop): void {
    const skip = (index: number): void => {
      if (index > 0) loop.line(`${nextStart};`);
      if (bytes || request.columns[index].type.kind !== 'string') loop.line(findEnd);
      else emitSearch(loop);
    };
    if (to - from < MANY_FIELDS) for (let index = from; index < to; index++) skip(index);
    else {
      skip(from);
      loop.line(`for (let left = ${to - from - 1}; left > 0 && codes[at] !== ${LF}; left--) { at++; ${findEnd} }`);
    }
  }

  function provideString(column: Column, start: Code, end: Code, loop: Loop): void {
    const isNullText = [...Array(nullText.length).keys()].map(
      (i) => `codes[${start} + ${i}] === ${nullText.charCodeAt(i)}`,
    );
    const isNull = `(${start} > ${end} || (${[`${end} - ${start} === ${nullText.length}`, ...isNullText].join(' && ')}))`;
    const [slice, chunk] = [`text.slice(${start}, ${end})`, bytes && loop.ref(bytes)];
    const make = (): Code => loop.variable(`${isNull} ? null : ${chunk ? `${chunk}.string(${start}, ${end})` : slice}`);
    loop.provide(
      column,
      make,
      bytes && {
        isNull,
        write: (writer) => `if (${isNull}) ${writer}.string(null); else ${chunk}.write(${writer}, ${start}, ${end});`,
        compare: (other) => `${chunk}.compare(${start}, ${end}, ${other})`,
        print: (writer) => `${writer}.utf8(codes, ${start}, ${end})`,
        digits: `${chunk}.digits(${start}, ${end})`,
        range: { source: bytes, start, end },
      },
    );
  }

  function emitField({ index, column }: Pick, loop: Loop): void {
    const { type } = column;
    const start = loop.variable(index === 0 ? 'at' : nextStart);
    const number = isReadInPlace(type) ? emitNumber(type, isAny([delimiter, LF]), loop) : undefined;
    if (number) loop.line(`if (!${number.isPlain}) ${stepToEnd}`);
    else if (type.kind === 'string' && (!bytes || index === request.columns.length - 1)) emitSearch(loop);
    else loop.line(findEnd);
    const end = loop.variable('at');
    if (type.kind === 'string') provideString(column, start, end, loop);
    else {
      const general = `${loop.ref(generalReader(index, format, request, bytes))}(input, ${start}, ${end})`;
      loop.provide(column, () => loop.variable(number ? `${number.isPlain} ? ${number.value} : ${general}` : general));
    }
  }

  return (loop, next) => {
    loop.line(
      bytes
        ? `const codes = ${loop.ref(bytes.codes)}, view = ${loop.ref(bytes.view)}, { length } = ${loop.ref(bytes)};`
        : 'const { text, codes } = input.chunk, { length } = text;',
    );
    loop.line('let nextDelimiter = -1, code = 0;');
    loop.block('for (let at = 0, lineEnd = -1; at < length; at = lineEnd + 1)', () => {
      for (const [i, pick] of picks.entries()) {
        emitSkip(i === 0 ? 0 : picks[i - 1].index + 1, pick.index, loop);
        emitField(pick, loop);
      }
      loop.line(`if (lineEnd < at) lineEnd = codes[at] === ${LF} ? at : ${search(LF, loop)};`);
      next();
    });
  };
}
