// The pattern language of java.time's DateTimeFormatter, which Hive 4 uses by default.

import { type Element, literal, NO_MATCH, named, sequence } from './element.js';
import { Field } from './fields.js';
import { lex, TimePatternError, type Token, unknownLetter } from './lex.js';
import { abbreviated, MONTH_NAMES, WEEKDAY_NAMES } from './names.js';
import { ANY_WIDTH, type NumberForm, numeric } from './numbers.js';
import { gmtOffset, offset } from './offsets.js';
import { zoneId, zoneName } from './zones.js';

type Piece = Element | NumberForm;

const MAX_NESTING = 20;

const ONE_OR_TWO_DIGITS: Readonly<Record<string, Field>> = {
  d: Field.day,
  H: Field.hour,
  k: Field.hourFromOne,
  K: Field.halfDayHour,
  h: Field.halfDayHourFromOne,
  m: Field.minute,
  s: Field.second,
  M: Field.month,
  L: Field.month,
  Q: Field.quarter,
  q: Field.quarter,
};
const YEARS: Readonly<Record<string, Field>> = { y: Field.yearOfEra, u: Field.year, Y: Field.weekYear };
const COUNTS: Readonly<Record<string, Field>> = {
  A: Field.milliOfDay,
  n: Field.nano,
  N: Field.nanoOfDay,
  g: Field.julianDay,
};

function numberFor(letter: string, count: number): NumberForm | undefined {
  const open = (field: Field, sign?: NumberForm['sign']): NumberForm => ({
    field,
    least: count,
    most: ANY_WIDTH,
    sign,
  });
  const upTo = (most: number, field: Field): NumberForm | undefined =>
    count <= most ? { field, least: count, most } : undefined;
  if (count > ANY_WIDTH) return undefined;
  if (letter in ONE_OR_TWO_DIGITS) {
    return count === 1 ? open(ONE_OR_TWO_DIGITS[letter], 'minus') : upTo(2, ONE_OR_TWO_DIGITS[letter]);
  }
  if (letter in YEARS) {
    if (count === 2) return { field: YEARS[letter], least: 2, most: 2, part: 'century' };
    return open(YEARS[letter], count < 4 ? 'minus' : 'plus');
  }
  if (letter in COUNTS) return open(COUNTS[letter], letter === 'g' ? 'minus' : undefined);
  switch (letter) {
    case 'S':
      return count <= 9 ? { field: Field.nano, least: count, most: count, part: 'fraction' } : undefined;
    case 'D':
      return count === 1 ? open(Field.dayOfYear, 'minus') : upTo(3, Field.dayOfYear);
    case 'F':
      return count === 1 ? open(Field.alignedDay, 'minus') : undefined;
    case 'w':
      return upTo(2, Field.week);
    case 'W':
      return upTo(1, Field.weekOfMonth);
    case 'e':
    case 'c':
      return count <= (letter === 'e' ? 2 : 1) ? upTo(count, Field.weekdayFromSunday) : undefined;
    default:
      return undefined;
  }
}

function nameFor(letter: string, count: number, ignoreCase: boolean): Element | undefined {
  const styled = (
    field: Field,
    first: number,
    full: readonly string[],
    short = abbreviated(full),
  ): Element | undefined =>
    count > 5
      ? undefined
      : named(field, count < 4 ? short : count === 4 ? full : abbreviated(full, 1), first, ignoreCase);
  switch (letter) {
    case 'M':
    case 'L':
      return styled(Field.month, 1, MONTH_NAMES);
    case 'E':
    case 'e':
    case 'c':
      return letter === 'c' && count < 3 ? undefined : styled(Field.weekday, 1, WEEKDAY_NAMES);
    case 'G':
      return styled(Field.era, 0, ['Before Christ', 'Anno Domini'], ['BC', 'AD']);
    case 'Q':
    case 'q':
      return styled(
        Field.quarter,
        1,
        ['1st quarter', '2nd quarter', '3rd quarter', '4th quarter'],
        ['Q1', 'Q2', 'Q3', 'Q4'],
      );
    case 'a':
      return count === 1 ? named(Field.halfDay, ['AM', 'PM'], 0, ignoreCase) : undefined;
    default:
      return undefined;
  }
}

function isoOffset(count: number, zeroAsZ: boolean): Element | undefined {
  const separator = count === 3 || count === 5 ? ':' : '';
  const zero = zeroAsZ ? 'Z' : count === 1 ? '+00' : `+00${separator}00`;
  return count > 5 ? undefined : offset({ least: count === 1 ? 1 : 2, most: count > 3 ? 3 : 2, separator, zero });
}

function zoneFor(letter: string, count: number): Element | undefined {
  switch (letter) {
    case 'X':
    case 'x':
      return isoOffset(count, letter === 'X');
    case 'Z':
      return count < 4 ? isoOffset(2, false) : count === 4 ? gmtOffset(true) : isoOffset(count, true);
    case 'O':
      return count === 1 || count === 4 ? gmtOffset(count === 4) : undefined;
    case 'V':
      return count === 2 ? zoneId() : undefined;
    case 'z':
      return count <= 4 ? zoneName(count === 4) : undefined;
    default:
      return undefined;
  }
}

function optional(section: Element): Element {
  return {
    format: section.format,
    parse(text, index, into) {
      const { present, conflicting, zone } = into;
      const end = section.parse(text, index, into);
      if (end !== NO_MATCH) return end;
      Object.assign(into, { present, conflicting, zone });
      return index;
    },
  };
}

function spacePadded(element: Element, width: number): Element {
  return {
    format: (moment) => element.format(moment).padStart(width),
    parse(text, index, into) {
      const end = index + width;
      let start = index;
      while (start < end && text[start] === ' ') start++;
      return element.parse(text.slice(0, end), start, into) === end ? end : NO_MATCH;
    },
  };
}

function assemble(pieces: readonly Piece[]): Element[] {
  return pieces.map((piece, i) => {
    if ('format' in piece) return piece;
    const adjoining: NumberForm[] = [];
    for (let next = i + 1; next < pieces.length && 'field' in pieces[next]; next++) {
      adjoining.push(pieces[next] as NumberForm);
    }
    return numeric(piece, adjoining);
  });
}

export function datetimeElements(pattern: string, ignoreCase: boolean): Element[] {
  const tokens = lex(pattern).reverse();

  function field(token: Token | undefined): Piece {
    if (token?.kind !== 'letters') throw new TimePatternError(pattern, 'p must be followed by the field to pad');
    const { letter, count } = token;
    if (letter === 'p') return spacePadded(assemble([field(tokens.pop())])[0], count);
    const piece = numberFor(letter, count) ?? nameFor(letter, count, ignoreCase) ?? zoneFor(letter, count);
    if (piece === undefined) throw unknownLetter(pattern, letter.repeat(count));
    return piece;
  }

  function section(depth: number): Element[] {
    if (depth > MAX_NESTING) throw new TimePatternError(pattern, `it nests more than ${MAX_NESTING} brackets`);
    const pieces: Piece[] = [];
    for (let token = tokens.pop(); token !== undefined; token = tokens.pop()) {
      if (token.kind === 'letters') pieces.push(field(token));
      else if (token.kind === 'quoted' || !'[]{}#'.includes(token.text)) pieces.push(literal(token.text, ignoreCase));
      else if (token.text === '[') pieces.push(optional(sequence(section(depth + 1))));
      else if (token.text === ']' && depth > 0) break;
      else throw unknownLetter(pattern, token.text);
    }
    return assemble(pieces);
  }

  return section(0);
}
