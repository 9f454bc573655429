// The datetime patterns of SQL:2016, as CAST ... FORMAT takes them.

import { ArgumentError } from '@skep/core';

export type Part =
  | 'year'
  | 'quarter'
  | 'month'
  | 'day'
  | 'dayOfYear'
  | 'weekOfYear'
  | 'weekOfMonth'
  | 'weekdayFromSunday'
  | 'isoYear'
  | 'isoWeek'
  | 'weekday'
  | 'halfDay'
  | 'halfDayHour'
  | 'hour'
  | 'minute'
  | 'second'
  | 'secondOfDay'
  | 'nano'
  | 'zoneHour'
  | 'zoneMinute';

export interface FieldToken {
  readonly kind: 'number' | 'name' | 'halfDay';
  readonly part: Part;
  /** As it was written: the case of `Mon` is the case of the result. */
  readonly text: string;
  readonly width: number;
  /** After FM: not padded. */
  readonly trimmed: boolean;
}

export type Token = FieldToken | { readonly kind: 'separator' | 'text'; readonly text: string };

export interface SqlPattern {
  readonly source: string;
  readonly tokens: readonly Token[];
  /** With FX, a text must have the very separators and widths of the pattern. */
  readonly exact: boolean;
}

const MAX_LENGTH = 99;
const TOKEN =
  /sssss|month|hh12|hh24|rrrr|[ap]\.m\.|ff[1-9]?|mon|day|tz[hm]|rr|mm|mi|hh|ss|[ap]m|i[wd]|dy|f[mx]|y{1,4}|iy{0,3}|d{1,3}|ww?|[qtz]|[-:./;', ]+|"(?:[^"]|(?<=\\)")*(?<!\\)"|./gis;

/** The tokens whose width is not their own length give it too. */
const NUMBERS: ReadonlyArray<readonly [RegExp, Part, number?]> = [
  [/^(?:y+|rr|rrrr)$/, 'year'],
  [/^q$/, 'quarter'],
  [/^mm$/, 'month'],
  [/^d$/, 'weekdayFromSunday'],
  [/^dd$/, 'day'],
  [/^ddd$/, 'dayOfYear'],
  [/^ww$/, 'weekOfYear'],
  [/^w$/, 'weekOfMonth'],
  [/^iy*$/, 'isoYear'],
  [/^iw$/, 'isoWeek'],
  [/^id$/, 'weekday'],
  [/^hh(?:12)?$/, 'halfDayHour', 2],
  [/^hh24$/, 'hour', 2],
  [/^mi$/, 'minute'],
  [/^ss$/, 'second'],
  [/^sssss$/, 'secondOfDay'],
  [/^tzh$/, 'zoneHour', 2],
  [/^tzm$/, 'zoneMinute', 2],
];

export function badPattern(source: string, fault: string): ArgumentError {
  return new ArgumentError(`CAST cannot use the format "${source}": ${fault}.`, 2);
}

function fieldOf(word: string): Pick<FieldToken, 'kind' | 'part' | 'width'> | undefined {
  if (word === 'mon' || word === 'month') return { kind: 'name', part: 'month', width: word === 'mon' ? 3 : 9 };
  if (word === 'dy' || word === 'day') return { kind: 'name', part: 'weekday', width: word === 'dy' ? 3 : 9 };
  if (/^[ap]\.?m/.test(word)) return { kind: 'halfDay', part: 'halfDay', width: word.length };
  if (word.startsWith('ff')) return { kind: 'number', part: 'nano', width: Number(word[2] ?? 9) };
  const number = NUMBERS.find(([form]) => form.test(word));
  return number && { kind: 'number', part: number[1], width: number[2] ?? word.length };
}

export function tokenize(source: string): SqlPattern {
  if (source.length > MAX_LENGTH)
    throw badPattern(source.slice(0, MAX_LENGTH), `it is over ${MAX_LENGTH} characters long`);
  const tokens: Token[] = [];
  let [exact, trimmed] = [false, false];
  for (const [text] of source.matchAll(TOKEN)) {
    const word = text.toLowerCase();
    const field = fieldOf(word);
    if (trimmed && field === undefined) throw badPattern(source, 'FM must be followed by a field');
    if (field !== undefined) tokens.push({ ...field, text, trimmed });
    else if (word === 'fx') exact = true;
    else if (word === 't' || word === 'z') tokens.push({ kind: 'text', text: text.toUpperCase() });
    else if (/^[-:./;', ]/.test(text)) tokens.push({ kind: 'separator', text });
    else if (/^"./s.test(text)) tokens.push({ kind: 'text', text: text.slice(1, -1).replaceAll('\\', '') });
    else if (word !== 'fm') throw badPattern(source, `${text} is not a field. Text goes between double quotes`);
    trimmed = word === 'fm';
  }
  return { source, tokens, exact };
}

export function fieldsOf({ tokens }: SqlPattern): FieldToken[] {
  return tokens.filter((token) => 'part' in token);
}
