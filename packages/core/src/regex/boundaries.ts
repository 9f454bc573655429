// Java's tests of a position, in JavaScript's syntax.

import { UNICODE_WORD } from './named-classes.js';
import type { PatternReader } from './reader.js';

const TERMINATORS = '\\n\\r\\x85\\u2028\\u2029';
const NOT_INSIDE_CRLF = '(?!(?<=\\r)\\n)';
const LETTER_OR_DIGIT = '[\\p{L}\\p{Nd}]';

/** At the end, or before a last line terminator. */
function endOfLastLine(unixLines: boolean): string {
  return unixLines ? '(?=\\n?$)' : `(?=(?:\\r\\n|[${TERMINATORS}])?$)${NOT_INSIDE_CRLF}`;
}

function startOfLine(unixLines: boolean): string {
  return unixLines ? '(?<![^\\n])(?!$)' : `(?<![^${TERMINATORS}])(?!$)${NOT_INSIDE_CRLF}`;
}

function endOfLine(unixLines: boolean): string {
  return unixLines ? '(?![^\\n])' : `(?![^${TERMINATORS}])${NOT_INSIDE_CRLF}`;
}

/** Unlike `\w`, Java 17's `\b` knows the letters of every script, and the accents on them. */
function wordBoundary(unicode: boolean): string {
  const before = unicode ? UNICODE_WORD : `_|${LETTER_OR_DIGIT}\\p{Mn}*`;
  const after = unicode ? UNICODE_WORD : `_|${LETTER_OR_DIGIT}|\\p{Mn}(?<=${LETTER_OR_DIGIT}\\p{Mn}+)`;
  return `(?:(?<!${before})(?=${after})|(?<=${before})(?!${after}))`;
}

export function readBoundary(reader: PatternReader): string | undefined {
  const unixLines = reader.has('d');
  switch (reader.match(/[$^]|\\[AzZB]|\\b(?!\{g)/y)?.[0]) {
    case '^':
      return reader.has('m') ? startOfLine(unixLines) : '^';
    case '$':
      return reader.has('m') ? endOfLine(unixLines) : endOfLastLine(unixLines);
    case '\\A':
      return '^';
    case '\\z':
      return '$';
    case '\\Z':
      return endOfLastLine(unixLines);
    case '\\b':
      return wordBoundary(reader.has('U'));
    case '\\B':
      return `(?!${wordBoundary(reader.has('U'))})`;
    default:
      return undefined;
  }
}
