// Fields that hold a quote or an escape. All others are found by the scanner's own loop.

import type { CsvFormat } from '../format.js';

/** A field's value and the offset of what ends it; `open` if the text ends inside its quotes. */
export type OddField = { readonly value: string; readonly end: number; readonly quoted: boolean } | 'open' | 'stray';

export type OddFieldReader = (text: string, start: number, recordStart: number) => OddField;

function isBreak(char: string): boolean {
  return char === '\n' || char === '\r';
}

function skipSpaces(text: string, from: number, separator: string): number {
  let at = from;
  while (text[at] === ' ' && separator !== ' ') at++;
  return at;
}

/** The field as it stands, quotes and all. */
function literalField(text: string, start: number, separator: string): OddField {
  let end = start;
  while (text[end] !== separator && !isBreak(text[end])) end++;
  return { value: text.slice(start, end), end, quoted: false };
}

/** In a text this long, a field may well never close, and its millions of pieces would fill the memory for nothing. */
const LONG_TEXT = 1024 * 1024;

/** Has `read` build a value only once the field is known to end, unless the text is short. */
function sparingly(read: (...args: [...Parameters<OddFieldReader>, keeps: boolean]) => OddField): OddFieldReader {
  return (text, start, recordStart) =>
    text.length > LONG_TEXT && read(text, start, recordStart, false) === 'open'
      ? 'open'
      : read(text, start, recordStart, true);
}

/** RFC 4180, with spaces allowed around the quotes. Text after the closing quote is `stray`. */
export function standardFields({ separator, quote, escape: escapeChar }: CsvFormat): OddFieldReader {
  return sparingly((text, start, _, keeps) => {
    const opening = skipSpaces(text, start, separator);
    if (text[opening] !== quote) return literalField(text, start, separator);
    let value = '';
    let run = opening + 1;
    for (let at = run; at < text.length; at++) {
      const char = text[at];
      if (char !== quote && char !== escapeChar) continue;
      if (text[at + 1] === quote || text[at + 1] === char) {
        if (keeps) value += text.slice(run, at);
        run = ++at;
      } else if (char === quote) {
        const end = skipSpaces(text, at + 1, separator);
        const ends = text[end] === separator || isBreak(text[end]);
        return ends ? { value: value + text.slice(run, at), end, quoted: true } : 'stray';
      }
    }
    return 'open';
  });
}

/** The rules of the opencsv library, with its oddities, except that a field which begins with a quote may span lines. */
export function openCsvFields({ separator, quote, escape: escapeChar }: CsvFormat): OddFieldReader {
  return sparingly((text, start, recordStart, keeps) => {
    const quoted = text[skipSpaces(text, start, separator)] === quote;
    let value = '';
    let run = start;
    let inQuotes = false;
    let inField = false;
    for (let at = start; at < text.length; at++) {
      const char = text[at];
      if (isBreak(char) && inQuotes && !quoted) return literalField(text, start, separator);
      if (!inQuotes && (char === separator || isBreak(char))) {
        return { value: value + text.slice(run, at), end: at, quoted };
      }
      if (char !== quote && char !== escapeChar) {
        inField = true;
        continue;
      }
      const next = text[at + 1];
      if (keeps) value += text.slice(run, at);
      run = at + 1;
      if (char === escapeChar) {
        inField = true;
        if (next === quote || next === escapeChar || next === separator) at++;
        continue;
      }
      if (next === quote && (inQuotes || inField)) at++;
      else {
        inQuotes = !inQuotes;
        const inMiddle = at - recordStart > 2 && text[at - 1] !== separator && next !== separator && !isBreak(next);
        if (inMiddle && keeps) value = value !== '' && value.trim() === '' ? '' : value + quote;
      }
      inField = !inField;
    }
    return 'open';
  });
}
