// The parts of a pattern that match one character: literals, escapes and classes.

import { type CharSet, complement, intersection, MAX_CODE_POINT, single, union } from './char-set.js';
import { propertyClass, shorthandClass } from './named-classes.js';
import type { PatternReader } from './reader.js';
import { withOtherCases } from './unicode.js';

const CONTROLS: Readonly<Record<string, number>> = { a: 7, t: 9, n: 10, f: 12, r: 13, e: 27 };

function readNumber(reader: PatternReader, digits: RegExp, radix: number, letter: string): number {
  const match = reader.match(digits);
  const value = match === null ? Number.NaN : Number.parseInt(match[1] ?? match[0], radix);
  return value <= MAX_CODE_POINT ? value : reader.fail(`has no character's number after \\${letter}`);
}

function readUtf16Escape(reader: PatternReader): number {
  const pair = reader.match(/([dD][89abAB][\da-fA-F]{2})\\u([dD][c-fC-F][\da-fA-F]{2})/y);
  if (pair === null) return readNumber(reader, /[\da-f]{4}/iy, 16, 'u');
  return String.fromCharCode(Number.parseInt(pair[1], 16), Number.parseInt(pair[2], 16)).codePointAt(0) as number;
}

function readProperty(reader: PatternReader): CharSet {
  const name = reader.match(/\{([^}]*)\}/y)?.[1] ?? reader.take();
  return (
    propertyClass(name, reader.has('U'), reader.has('i')) ??
    reader.fail(`names the unknown class "${name}". Try a script such as \\p{IsHan}, or a range of characters`)
  );
}

/** What follows a backslash: a code point, or a class. */
function readEscape(reader: PatternReader): number | CharSet {
  const letter = reader.take();
  switch (letter) {
    case '':
      return reader.fail('ends with a backslash');
    case '0':
      return readNumber(reader, /[0-3][0-7]{2}|[0-7]{1,2}/y, 8, letter);
    case 'x':
      return readNumber(reader, /\{([\da-f]+)\}|[\da-f]{2}/iy, 16, letter);
    case 'u':
      return readUtf16Escape(reader);
    case 'c':
      return (reader.take().codePointAt(0) ?? reader.fail('has no letter after \\c')) ^ 64;
    case 'p':
      return readProperty(reader);
    case 'P':
      return complement(readProperty(reader));
  }
  if (!/[a-zA-Z\d]/.test(letter)) return letter.codePointAt(0) as number;
  return CONTROLS[letter] ?? shorthandClass(letter, reader.has('U')) ?? reader.fail(`cannot use \\${letter} there`);
}

function readMember(reader: PatternReader): number | CharSet {
  return reader.accept('\\') ? readEscape(reader) : (reader.take().codePointAt(0) ?? reader.fail('has an unclosed ['));
}

function inEveryCase(reader: PatternReader, set: CharSet): CharSet {
  return reader.has('i') ? withOtherCases(set, reader.has('u')) : set;
}

/** A character or an escape. */
export function readCharacter(reader: PatternReader): CharSet {
  const member = readMember(reader);
  return typeof member === 'number' ? inEveryCase(reader, single(member)) : member;
}

function readRange(reader: PatternReader): CharSet {
  const first = readMember(reader);
  if (typeof first !== 'number') return first;
  const last = reader.peek() === '-' && reader.match(/-(?![[\]])/y) ? readMember(reader) : first;
  if (typeof last !== 'number' || last < first) return reader.fail('has a bad range in [...]. Write \\- for a dash');
  return inEveryCase(reader, [[first, last]]);
}

/** What follows a `[`. */
export function readClass(reader: PatternReader): CharSet {
  const negated = reader.match(/\^/y) !== null;
  const operands: CharSet[][] = [[]];
  // A bracket in first place is a member.
  for (let first = true; first || !reader.accept(']'); first = false) {
    if (reader.accept('[')) operands[0].push(readClass(reader));
    else if (reader.match(/&&/y)) operands.unshift([]);
    else operands[0].push(readRange(reader));
  }
  const sets = operands.filter((members) => members.length > 0).map(union);
  if (sets.length === 0) reader.fail('has nothing on either side of &&');
  const set = sets.reduce(intersection);
  return negated ? complement(set) : set;
}
