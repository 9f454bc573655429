import type { DelimitedFormat } from '../format.js';

/** Hive's separators below the three that DDL can set: the control characters that text seldom holds. */
const DEEPER = '\x04\x05\x06\x07\x08\x0b\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1c\x1d\x1e\x1f';

/** In a lossless format, begins a collection whose text would otherwise read as empty or NULL. */
export const PRESENT = '\\e';

/** Level 0 parts the columns. An array or a struct uses one more level, and a map two. */
export function separatorAt(format: DelimitedFormat, level: number): string {
  const declared = [format.fieldDelimiter, format.collectionDelimiter, format.mapKeyDelimiter];
  const depth = level - declared.length;
  return declared[level] ?? DEEPER[depth] ?? String.fromCharCode(0x80 + depth - DEEPER.length);
}

/** Where the next separator that is not escaped begins, or the end of the text. */
export function findSeparator(text: string, separator: string, from: number, escapeChar?: string): number {
  for (let at = text.indexOf(separator, from); at >= 0; at = text.indexOf(separator, at + 1)) {
    if (escapeChar === undefined) return at;
    let run = at;
    while (run > from && text[run - 1] === escapeChar) run--;
    if ((at - run) % 2 === 0) return at;
  }
  return text.length;
}

export function splitAt(text: string, separator: string, escapeChar?: string): string[] {
  const parts: string[] = [];
  for (let start = 0; start <= text.length; ) {
    const end = findSeparator(text, separator, start, escapeChar);
    parts.push(text.slice(start, end));
    start = end + separator.length;
  }
  return parts;
}

/** An escaped `n` or `r` is a line break; any other character stands for itself. */
export function unescapeField(text: string, escapeChar: string): string {
  let result = '';
  let start = 0;
  for (let at = text.indexOf(escapeChar); at >= 0 && at + 1 < text.length; at = text.indexOf(escapeChar, start)) {
    const next = text[at + 1];
    result += text.slice(start, at) + (next === 'n' ? '\n' : next === 'r' ? '\r' : next);
    start = at + 2;
  }
  return start === 0 ? text : result + text.slice(start);
}
