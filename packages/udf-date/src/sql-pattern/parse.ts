import {
  abbreviated,
  clockSeconds,
  dayInWeek,
  digitsEnd,
  digitsValue,
  fromEpochDay,
  HiveDate,
  hasWordAt,
  ISO_WEEKS,
  isValidDate,
  MONTH_NAMES,
  nameAt,
  SECONDS_PER_DAY,
  Timestamp,
  toEpochDay,
  WEEKDAY_NAMES,
  weekOf,
} from '@skep/core';
import { checkReadable } from './check.js';
import type { FieldToken, Part, SqlPattern } from './tokens.js';

type Values = Partial<Record<Part, number>>;
/** Reads a token at `index`, and gives the index after it, or NO_MATCH. */
type Reader = (text: string, index: number, into: Values) => number;

const NO_MATCH = -1;
const SEPARATORS = "-:./;', ";

/** Any run of separators stands for any other. The `-` that ends a longer run before TZH is the zone's sign. */
function separatorReader(expected: string, exact: boolean, beforeZone: boolean): Reader {
  return (text, index) => {
    let end = index;
    while (end < text.length && SEPARATORS.includes(text[end])) end++;
    if (beforeZone && end > index + 1 && text[end - 1] === '-') end--;
    return end === index || (exact && text.slice(index, end) !== expected) ? NO_MATCH : end;
  };
}

function wordsOf({ kind, part, width }: FieldToken, exact: boolean): readonly string[] {
  if (kind === 'halfDay') return ['am', 'pm', 'a.m.', 'p.m.'].filter((word) => !exact || word.length === width);
  return abbreviated(part === 'month' ? MONTH_NAMES : WEEKDAY_NAMES, width);
}

function wordReader(token: FieldToken, exact: boolean): Reader {
  const words = wordsOf(token, exact);
  return (text, index, into) => {
    const found = nameAt(text, index, words);
    into[token.part] = token.kind === 'halfDay' ? found % 2 : found + 1;
    return found < 0 ? NO_MATCH : index + words[found].length;
  };
}

/** Digits that a year lacks are this year's. With RR, two digits mean the nearer half of a century. */
function wholeYear(value: number, digits: number, rounds: boolean, thisYear: number): number {
  const year = thisYear - (thisYear % 10 ** digits) + value;
  return rounds && digits === 2 ? year + 100 * (Number(thisYear % 100 >= 50) - Number(value >= 50)) : year;
}

function numberReader({ part, text: name, width, trimmed }: FieldToken, exact: boolean, today: HiveDate): Reader {
  const thisYear = part === 'year' ? today.civil.year : weekOf(today.epochDay, ISO_WEEKS).year;
  const rounds = /^r/i.test(name);
  const isYear = part === 'year' || part === 'isoYear';
  const needsWidth = exact && !trimmed && !part.startsWith('zone');
  const least = part === 'nano' ? 0 : needsWidth ? width : 1;
  return (text, index, into) => {
    const start = part === 'zoneHour' && (text[index] === '+' || text[index] === '-') ? index + 1 : index;
    const end = digitsEnd(text, start, width);
    const digits = end - start;
    const value = digitsValue(text, start, end);
    if (digits < least || (part === 'halfDayHour' && (value > 12 || (value === 0 && digits === 1)))) return NO_MATCH;
    into[part] = isYear
      ? wholeYear(value, digits, rounds, thisYear)
      : part === 'nano'
        ? value * 10 ** (9 - digits)
        : value;
    return end;
  };
}

function dayOf({ year = 0, month = 0, day = 0, dayOfYear, isoYear, isoWeek = 0, weekday = 0 }: Values): number | null {
  if (isoYear !== undefined) {
    const epochDay = dayInWeek(toEpochDay(isoYear, 1, 1), isoWeek, weekday, ISO_WEEKS);
    return weekday >= 1 && weekday <= 7 && weekOf(epochDay, ISO_WEEKS).year === isoYear ? epochDay : null;
  }
  if (dayOfYear === undefined) return isValidDate(year, month, day) ? toEpochDay(year, month, day) : null;
  const epochDay = toEpochDay(year, 1, dayOfYear);
  return fromEpochDay(epochDay).year === year ? epochDay : null;
}

/** As in Hive, a zone is checked and then dropped. */
function timeOf(values: Values): Timestamp | null {
  const { halfDay = 0, halfDayHour = 0, minute = 0, second = 0, nano = 0, zoneHour = 0, zoneMinute = 0 } = values;
  const epochDay = dayOf(values);
  const seconds = values.secondOfDay ?? clockSeconds(values.hour ?? halfDay * 12 + (halfDayHour % 12), minute, second);
  if (epochDay === null || seconds < 0 || seconds >= SECONDS_PER_DAY || zoneHour > 15 || zoneMinute > 59) return null;
  return Timestamp.at(new HiveDate(epochDay), seconds, nano);
}

export function sqlParser(pattern: SqlPattern, today: HiveDate): (text: string) => Timestamp | null {
  checkReadable(pattern);
  const { tokens, exact } = pattern;
  const readers = tokens.map((token, i): Reader => {
    if ('part' in token) return token.kind === 'number' ? numberReader(token, exact, today) : wordReader(token, exact);
    if (token.kind === 'separator') return separatorReader(token.text, exact, /^tzh$/i.test(tokens[i + 1]?.text ?? ''));
    return (text, index) => (hasWordAt(text, index, token.text) ? index + token.text.length : NO_MATCH);
  });
  // Every text sets the same fields, so one object serves them all.
  const values: Values = {};
  return (text) => {
    let index = 0;
    for (let i = 0; i < readers.length && index !== NO_MATCH; i++) index = readers[i](text, index, values);
    return index === text.length ? timeOf(values) : null;
  };
}
