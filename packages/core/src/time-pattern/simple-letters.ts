// The pattern language of Java's old SimpleDateFormat.

import { digitsEnd, digitsValue } from '../values/digits.js';
import { type Element, literal, NO_MATCH, named, zeroPadded } from './element.js';
import { Field } from './fields.js';
import { lex, unknownLetter } from './lex.js';
import { abbreviated, MONTH_NAMES, WEEKDAY_NAMES } from './names.js';
import { offset } from './offsets.js';
import { simpleZone } from './zones.js';

const NUMBERS: Readonly<Record<string, Field>> = {
  y: Field.yearOfEra,
  Y: Field.weekYear,
  M: Field.month,
  L: Field.month,
  w: Field.week,
  W: Field.weekOfMonth,
  D: Field.dayOfYear,
  d: Field.day,
  F: Field.alignedWeek,
  u: Field.weekday,
  H: Field.hour,
  k: Field.hourFromOne,
  K: Field.halfDayHour,
  h: Field.halfDayHourFromOne,
  m: Field.minute,
  s: Field.second,
  S: Field.milli,
};

function isNumber(letter: string, count: number): boolean {
  return letter in NUMBERS && (NUMBERS[letter] !== Field.month || count < 3);
}

function skipBlanks(text: string, start: number): number {
  let index = start;
  while (text[index] === ' ' || text[index] === '\t') index++;
  return index;
}

/** A number takes all the digits that there are, unless another `adjoins` it. */
function number(field: Field, count: number, adjoins: boolean): Element {
  const isYear = field === Field.yearOfEra || field === Field.weekYear;
  const hasUsualWidth = isYear ? count === 4 : count === 2;
  return {
    digits: hasUsualWidth ? { field, width: count } : undefined,
    format(moment) {
      const value = moment.get(field);
      return zeroPadded(isYear && count === 2 ? value % 100 : value, count);
    },
    parse(text, index, into) {
      const first = skipBlanks(text, index);
      const start = text[first] === '-' ? first + 1 : first;
      const end = digitsEnd(text, start, adjoins ? index + count - start : text.length);
      if (end === start || (adjoins && index + count > text.length)) return NO_MATCH;
      const value = digitsValue(text, start, end);
      into.set(field, start === first ? value : -value);
      if (isYear) into.lacksCentury = count <= 2 && start === first && end - start === 2;
      return end;
    },
  };
}

/** Writes one of the two forms, and reads either. */
function name(field: Field, names: readonly string[], count: number): Element {
  const [full, short] = [names, abbreviated(names)].map((form) => named(field, form, 1, true));
  return {
    format: (count < 4 ? short : full).format,
    parse(text, index, into) {
      const end = full.parse(text, index, into);
      return end === NO_MATCH ? short.parse(text, index, into) : end;
    },
  };
}

function wordFor(letter: string, count: number): Element | undefined {
  switch (letter) {
    case 'M':
    case 'L':
      return name(Field.month, MONTH_NAMES, count);
    case 'E':
      return name(Field.weekday, WEEKDAY_NAMES, count);
    case 'G':
      return named(Field.era, ['BC', 'AD'], 0, true);
    case 'a':
      return named(Field.halfDay, ['AM', 'PM'], 0, true);
    case 'z':
      return simpleZone(count < 4 ? 'short' : 'long');
    case 'Z':
      return simpleZone('offset');
    case 'X': {
      const parts = count === 1 ? 1 : 2;
      return count > 3
        ? undefined
        : offset({ least: parts, most: parts, separator: count === 3 ? ':' : '', zero: 'Z' });
    }
    default:
      return undefined;
  }
}

function afterBlanks({ format, parse }: Element): Element {
  return { format, parse: (text, index, into) => parse(text, skipBlanks(text, index), into) };
}

export function simpleElements(pattern: string): Element[] {
  const tokens = lex(pattern);
  return tokens.map((token, i) => {
    if (token.kind !== 'letters') return literal(token.text, false);
    const { letter, count } = token;
    const next = tokens.at(i + 1);
    const adjoins = next?.kind === 'letters' && isNumber(next.letter, next.count);
    const element = isNumber(letter, count) ? number(NUMBERS[letter], count, adjoins) : wordFor(letter, count);
    if (element === undefined) throw unknownLetter(pattern, letter.repeat(count));
    return 'zZX'.includes(letter) ? afterBlanks(element) : element;
  });
}
