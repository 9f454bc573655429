import {
  dayOfYearOf,
  daysIntoWeek,
  type HiveDate,
  ISO_WEEKS,
  MONTH_NAMES,
  SUNDAY,
  type Timestamp,
  WEEKDAY_NAMES,
  weekOf,
} from '@skep/core';
import { badPattern, type FieldToken, type Part, type SqlPattern } from './tokens.js';

const VALUES: Partial<Record<Part, (date: HiveDate, time: Timestamp) => number>> = {
  year: (date) => date.civil.year,
  quarter: (date) => Math.ceil(date.civil.month / 3),
  month: (date) => date.civil.month,
  day: (date) => date.civil.day,
  dayOfYear: (date) => dayOfYearOf(date.epochDay),
  weekOfYear: (date) => Math.ceil(dayOfYearOf(date.epochDay) / 7),
  weekOfMonth: (date) => Math.ceil(date.civil.day / 7),
  weekdayFromSunday: (date) => daysIntoWeek(date.epochDay, SUNDAY) + 1,
  isoYear: (date) => weekOf(date.epochDay, ISO_WEEKS).year,
  isoWeek: (date) => weekOf(date.epochDay, ISO_WEEKS).week,
  weekday: (date) => date.weekday,
  halfDay: (_, time) => Math.floor(time.secondOfDay / 43_200),
  halfDayHour: (_, time) => Math.floor(time.secondOfDay / 3600) % 12 || 12,
  hour: (_, time) => Math.floor(time.secondOfDay / 3600),
  minute: (_, time) => Math.floor(time.secondOfDay / 60) % 60,
  second: (_, time) => time.secondOfDay % 60,
  secondOfDay: (_, time) => time.secondOfDay,
  nano: (_, time) => time.nanos,
};

function isLower(letter: string): boolean {
  return letter === letter.toLowerCase();
}

function spellName(name: string, { text, width, trimmed }: FieldToken): string {
  const cased = isLower(text[0]) ? name.toLowerCase() : isLower(text[1]) ? name : name.toUpperCase();
  return cased.slice(0, width).padEnd(trimmed ? 0 : width);
}

function speller(token: FieldToken): (value: number) => string {
  const { kind, part, text, width, trimmed } = token;
  if (kind === 'name') {
    const names = (part === 'month' ? MONTH_NAMES : WEEKDAY_NAMES).map((name) => spellName(name, token));
    return (value) => names[value - 1];
  }
  if (kind === 'halfDay') {
    const names = (width === 2 ? ['am', 'pm'] : ['a.m.', 'p.m.']).map((name) =>
      isLower(text[0]) ? name : name.toUpperCase(),
    );
    return (value) => names[value];
  }
  if (part === 'nano') {
    const fraction = (value: number): string => `${value}`.padStart(9, '0').slice(0, width);
    return text.length === 2 ? (value) => fraction(value).replace(/(?<=.)0+$/, '') : fraction;
  }
  return trimmed ? (value) => `${value % 10 ** width}` : (value) => `${value}`.padStart(width, '0').slice(-width);
}

export function sqlFormatter({ source, tokens }: SqlPattern): (time: Timestamp) => string {
  const writers = tokens.map((token): ((date: HiveDate, time: Timestamp) => string) => {
    if (!('part' in token)) return () => token.text;
    const [value, spell] = [VALUES[token.part], speller(token)];
    if (value === undefined) throw badPattern(source, `a date or a timestamp has no zone for ${token.text}`);
    return (date, time) => spell(value(date, time));
  });
  return (time) => {
    const { date } = time;
    let text = '';
    for (const write of writers) text += write(date, time);
    return text;
  };
}
