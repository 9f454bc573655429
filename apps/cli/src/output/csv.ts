import { type Formatter, type HiveType, isNumericType, STRING } from '@skep/core';
import type { Heading, Renderer } from './format.js';
import { exactFormatter } from './json.js';
import { lines } from './lines.js';

type Guard = (text: string, type: HiveType) => string;

/** The empty string is quoted, which tells it from NULL. Some readers split at semicolons and tabs too. */
const NEEDS_QUOTES = /^$|[",;\t\r\n]/;
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** A spreadsheet drops leading zeros, and all digits past the fifteenth. */
const FRAGILE_NUMBER = /^(?:0\d+|-?\d{16,})$/;

function render({ columns }: Heading, close: string, guard: Guard): Renderer {
  const cell = (type: HiveType): Formatter => {
    const format = exactFormatter(type);
    return (value) => {
      if (value === null) return '';
      const text = guard(format(value), type);
      return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
    };
  };
  const header = columns.map(({ name }) => cell(STRING)(name)).join(',');
  const cells = columns.map(({ type }) => cell(type));
  return { head: header + close, rows: lines(cells, { between: ',', close }) };
}

export function csv(heading: Heading): Renderer {
  return render(heading, '\n', (text) => text);
}

/** CSV for a spreadsheet: a BOM names the encoding, and an apostrophe keeps as text what would be run or rounded. */
export function excel(heading: Heading): Renderer {
  const { head, rows } = render(heading, '\r\n', (text, type) =>
    FRAGILE_NUMBER.test(text) || ((!isNumericType(type) || text === '-Infinity') && FORMULA.test(text))
      ? `'${text}`
      : text,
  );
  return { head: heading.isFirst ? `\ufeff${head}` : head, rows };
}
