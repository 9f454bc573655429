// The fast way to read delimited text: fields are found in place, and only those that the query reaches are made.

import { type HiveType, INTEGER_BITS, type IntegerKind, isIntegerType, isNumericType, type Value } from '@skep/core';
import type { DataFile, ReadRequest } from '../../formats/data-file.js';
import { describeMisfit, fieldParser } from '../../formats/delimited/index.js';
import type { DelimitedFormat, Format } from '../../formats/format.js';
import type { TextChunk } from '../../formats/text/chunks.js';
import type { Pick } from '../../plan/plan.js';
import type { Code, Loop } from '../compile/loop.js';
import type { Source } from '../stage.js';

const NEWLINE = 10;
/** Any number of up to this many digits is exact as a double, and so is its quotient by a power of ten. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, i) => Number(`1e${i}`));

interface ChunkInput {
  readonly chunk: TextChunk;
  readonly file: DataFile;
}

export function canFuse(format: Format): format is DelimitedFormat {
  if (format.kind !== 'delimited' || format.fieldDelimiter.length !== 1 || format.lastColumnTakesRest) return false;
  // Numbers are read before they are compared with these.
  return !/[-.\d\n]/.test(format.fieldDelimiter) && !/^-?[\d.]+$/.test(format.nullText);
}

/** Whether the text has the escape character anywhere but in fields that are just the NULL text. */
export function hasEscapes(text: string, { escape: mark, nullText, fieldDelimiter }: DelimitedFormat): boolean {
  if (mark === undefined) return false;
  const isBoundary = (index: number): boolean => index < 0 || text[index] === fieldDelimiter || text[index] === '\n';
  const plainNull = nullText.length > mark.length && nullText.lastIndexOf(mark) === 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
    if (!plainNull || !text.startsWith(nullText, at) || !isBoundary(at - 1) || !isBoundary(at + nullText.length))
      return true;
  }
  return false;
}

/** Reads any field, with the same parser as the plain path. */
function generalReader(
  index: number,
  format: DelimitedFormat,
  request: ReadRequest,
): (input: ChunkInput, start: number, end: number) => Value {
  const column = request.columns[index];
  let nestedMisfit: (text: string) => void;
  const parse = fieldParser(column.type, format, request.context, (text) => nestedMisfit(text));
  return ({ chunk, file }, start, end) => {
    if (start > end) return null;
    const text = chunk.text.slice(start, end);
    nestedMisfit = (part) => request.misfit(() => describeMisfit(chunk, start, file, column, part));
    const value = text === format.nullText ? null : parse(text);
    if (value === undefined) nestedMisfit(text);
    return value ?? null;
  };
}

/** Reads `-12` or `-12.5` while looking for the field's end. Gives the conditions under which that was all of it. */
function emitNumber(type: HiveType, delimiter: number, loop: Loop): { isPlain: Code; value: Code } {
  const [digits, negative] = [loop.variable('0'), loop.variable('codes[at] === 45')];
  const readDigits = `for (; (code = codes[at] - 48) >= 0 && code <= 9; at++) ${digits} = ${digits} * 10 + code;`;
  loop.line(`if (${negative}) at++;`);
  const first = loop.variable('at');
  loop.line(readDigits);
  const hasWhole = loop.variable(`at > ${first}`);
  const places = loop.variable('0');
  if (!isIntegerType(type))
    loop.line(`if (code === -2) { ${places} = ++at; ${readDigits} ${places} = at - ${places}; }`);
  // Two digits of a tinyint, four of a smallint and nine of an int always fit.
  const most =
    type.kind === 'bigint' || !isIntegerType(type)
      ? EXACT_DIGITS
      : Math.floor((INTEGER_BITS[type.kind as IntegerKind] - 1) * Math.log10(2));
  const isPlain = loop.variable(
    `${hasWhole} && at - ${first} <= ${most} && (code === ${delimiter - 48} || code === ${NEWLINE - 48})`,
  );
  const size = isIntegerType(type) ? digits : `${digits} / ${loop.ref(POWERS_OF_TEN)}[${places}]`;
  return { isPlain, value: `(${negative} ? ${isIntegerType(type) ? '0 ' : ''}- ${size} : ${size})` };
}

export function delimitedSource(format: DelimitedFormat, picks: readonly Pick[], request: ReadRequest): Source {
  const delimiter = format.fieldDelimiter.charCodeAt(0);
  const fields = request.columns.slice(0, (picks.at(-1)?.index ?? -1) + 1);
  const picked = new Map(picks.map(({ index, column }) => [index, column]));
  const isShort = (type: HiveType): boolean => isNumericType(type) || type.kind === 'boolean';
  const searches = !fields.every(({ type }) => isShort(type));

  /** `at` moves from the start of a field to its end. It stays at the end of a line that has too few. */
  function emitField(index: number, loop: Loop): void {
    const { type } = fields[index];
    const column = picked.get(index);
    const start = loop.variable(index === 0 ? 'at' : `codes[at] === ${NEWLINE} ? at + 1 : ++at`);
    const number =
      column && (isIntegerType(type) || type.kind === 'double') ? emitNumber(type, delimiter, loop) : undefined;
    if (isShort(type)) {
      loop.line(
        `if (!${number?.isPlain ?? false}) while ((code = codes[at]) !== ${delimiter} && code !== ${NEWLINE}) at++;`,
      );
    } else {
      // The next delimiter may be many lines away, and must not be searched for again on each of them.
      loop.line(
        `if (nextDelimiter < at) nextDelimiter = text.indexOf(${loop.ref(format.fieldDelimiter)}, at) & 0x3fffffff;`,
      );
      loop.line('at = nextDelimiter < lineEnd ? nextDelimiter : lineEnd;');
    }
    if (column === undefined) return;
    const end = loop.variable('at');
    const general = `${loop.ref(generalReader(index, format, request))}(input, ${start}, ${end})`;
    const { nullText } = format;
    const mayBeNull = `${end} - ${start} === ${nullText.length}${nullText === '' ? '' : ` && codes[${start}] === ${nullText.charCodeAt(0)}`}`;
    const text = `${start} > ${end} || (${mayBeNull}) ? ${general} : text.slice(${start}, ${end})`;
    const value = number ? `${number.isPlain} ? ${number.value} : ${general}` : type.kind === 'string' ? text : general;
    loop.provide(column, () => loop.variable(value));
  }

  return (loop, next) => {
    loop.line('const { text, codes } = input.chunk;');
    loop.line('let nextDelimiter = -1, code = 0;');
    loop.block('for (let at = 0, length = text.length, lineEnd = 0; at < length; at = lineEnd + 1)', () => {
      if (searches) loop.line(`lineEnd = text.indexOf('\\n', at);`);
      for (const index of fields.keys()) emitField(index, loop);
      if (!searches) loop.line(`lineEnd = codes[at] === ${NEWLINE} ? at : text.indexOf('\\n', at);`);
      next();
    });
  };
}
