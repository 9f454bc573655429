// How spreadsheets write numbers and times, turned into how Hive does.

import type { DecimalMark } from '../format.js';

const WRITTEN: Readonly<Record<DecimalMark, RegExp>> = {
  '.': /^-?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[ \u00a0\u202f']\d{3})+)(?:\.\d+)?(?:[eE][+-]?\d+)?$/,
  ',': /^-?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?:[ \u00a0\u202f']\d{3})+)(?:,\d+)?(?:[eE][+-]?\d+)?$/,
};
const GROUPING: Readonly<Record<DecimalMark, RegExp>> = { '.': /[, \u00a0\u202f']/g, ',': /[. \u00a0\u202f']/g };

/** `1.234,5` as `1234.5`. Undefined if it is no number with that decimal mark. */
export function plainNumber(text: string, mark: DecimalMark): string | undefined {
  return WRITTEN[mark].test(text) ? text.replace(GROUPING[mark], '').replace(',', '.') : undefined;
}

const YEAR_FIRST = /^(\d{4})([/-])(\d\d?)\2(\d\d?)(?: (\d\d?):(\d\d)(:\d\d(?:\.\d+)?)?)?$/;

/** `2024/2/9 8:05` as `2024-02-09 08:05:00`. Any other text as it is: with the year last, day and month are in doubt. */
export function plainTime(text: string): string {
  const isPlain = text[4] === '-' && text[7] === '-' && (text.length === 10 || text[16] === ':');
  const match = isPlain ? null : YEAR_FIRST.exec(text);
  if (match === null) return text;
  const [, year, , month, day, hour, minute, seconds = ':00'] = match;
  const time = hour === undefined ? '' : ` ${hour.padStart(2, '0')}:${minute}${seconds}`;
  return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}${time}`;
}
