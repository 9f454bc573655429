// The JSON that Hive reads: the standard's, but a string may hold raw control characters, a backslash may stand before
// any character, and whatever follows the outermost value is ignored. Each `skip` function checks one thing and gives
// the offset after it, or INVALID.

export const INVALID = -1;
export const MAX_DEPTH = 1000;

export const QUOTE = 0x22;
export const OPEN_ARRAY = 0x5b;
export const OPEN_OBJECT = 0x7b;
export const BACKSLASH = 0x5c;
export const COLON = 0x3a;
export const COMMA = 0x2c;
export const MINUS = 0x2d;
export const ZERO = 0x30;
export const POINT = 0x2e;
const PLAIN_RUN = /[^"\\]*/y;
/** Past so many, a regular expression is quicker than a loop. */
const FEW_CHARACTERS = 12;
const FOUR_HEX_DIGITS = /[\da-f]{4}/iy;

/** Takes over the skipping of one item's value. `item` is the offset of its key in an object, its index in an array. */
export type ItemVisitor = (text: string, value: number, item: number) => number;

/** Never reads past the end, which would make V8 throw away the callers' optimised code. */
export function codeAt(text: string, at: number): number {
  return at < text.length ? text.charCodeAt(at) : INVALID;
}

export function skipSpace(text: string, from: number): number {
  let at = from;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x20 || (code !== 0x20 && code !== 0x0a && code !== 0x0d && code !== 0x09)) break;
  }
  return at;
}

/** The offset of the next quote or backslash, or the end of the text. */
export function skipPlainCharacters(text: string, from: number): number {
  const end = Math.min(text.length, from + FEW_CHARACTERS);
  for (let at = from; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE || code === BACKSLASH) return at;
  }
  PLAIN_RUN.lastIndex = end;
  PLAIN_RUN.test(text);
  return PLAIN_RUN.lastIndex;
}

export function skipString(text: string, quote: number): number {
  for (let at = skipPlainCharacters(text, quote + 1); at < text.length; at = skipPlainCharacters(text, at + 2)) {
    if (text.charCodeAt(at) === QUOTE) return at + 1;
    if (codeAt(text, at + 1) === 0x75 /* u */) {
      FOUR_HEX_DIGITS.lastIndex = at + 2;
      if (!FOUR_HEX_DIGITS.test(text)) break;
    }
  }
  return INVALID;
}

/** One or more. */
export function skipDigits(text: string, from: number): number {
  let at = from;
  while ((codeAt(text, at) - ZERO) >>> 0 <= 9) at++;
  return at === from ? INVALID : at;
}

function skipNumber(text: string, from: number): number {
  let at = codeAt(text, from) === MINUS ? from + 1 : from;
  const hasLeadingZero = codeAt(text, at) === ZERO && skipDigits(text, at + 1) !== INVALID;
  at = hasLeadingZero ? INVALID : skipDigits(text, at);
  if (at !== INVALID && codeAt(text, at) === POINT) at = skipDigits(text, at + 1);
  if (at === INVALID || (codeAt(text, at) | 0x20) !== 0x65 /* e or E */) return at;
  const sign = codeAt(text, at + 1);
  return skipDigits(text, sign === MINUS || sign === 0x2b /* + */ ? at + 2 : at + 1);
}

function skipWord(text: string, at: number, word: string): number {
  return text.startsWith(word, at) ? at + word.length : INVALID;
}

/** Skips a key, its colon and the space after that. */
function skipKey(text: string, at: number): number {
  const end = codeAt(text, at) === QUOTE ? skipString(text, at) : INVALID;
  if (end === INVALID) return INVALID;
  const colon = skipSpace(text, end);
  return codeAt(text, colon) === COLON ? skipSpace(text, colon + 1) : INVALID;
}

/** Skips the array or object that opens at `from`, inside `depth` others. */
export function skipContainer(text: string, from: number, depth: number, visit?: ItemVisitor): number {
  if (depth >= MAX_DEPTH) throw new RangeError(`The JSON is nested more than ${MAX_DEPTH} deep, which is the limit.`);
  const opener = text.charCodeAt(from);
  const isObject = opener === OPEN_OBJECT;
  // In ASCII, each closing bracket stands two after its opening one.
  const closer = opener + 2;
  let at = skipSpace(text, from + 1);
  if (codeAt(text, at) === closer) return at + 1;
  for (let index = 0; ; index++) {
    const value = isObject ? skipKey(text, at) : at;
    if (value === INVALID) return INVALID;
    const end = visit === undefined ? skipValue(text, value, depth + 1) : visit(text, value, isObject ? at : index);
    if (end === INVALID) return INVALID;
    at = skipSpace(text, end);
    const next = codeAt(text, at);
    if (next !== COMMA) return next === closer ? at + 1 : INVALID;
    at = skipSpace(text, at + 1);
  }
}

export function skipValue(text: string, at: number, depth = 0): number {
  switch (codeAt(text, at)) {
    case QUOTE:
      return skipString(text, at);
    case OPEN_ARRAY:
    case OPEN_OBJECT:
      return skipContainer(text, at, depth);
    case 0x74:
      return skipWord(text, at, 'true');
    case 0x66:
      return skipWord(text, at, 'false');
    case 0x6e:
      return skipWord(text, at, 'null');
    default:
      return skipNumber(text, at);
  }
}

export function isOpener(code: number): boolean {
  return code === OPEN_OBJECT || code === OPEN_ARRAY;
}
