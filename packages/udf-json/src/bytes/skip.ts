// The commonest JSON, as bytes. Each function checks one thing and gives the offset after it, or DECLINED for whatever
// is invalid or unusual, which json/scan.ts then judges. An offset past `end` is for the caller to decline.

import { BACKSLASH, COLON, COMMA, MINUS, OPEN_ARRAY, OPEN_OBJECT, POINT, QUOTE, ZERO } from '../json/scan.js';

export const DECLINED = 2 ** 30 - 1;

const SPACE = 0x20;
const LETTER_U = 0x75;
// Four letters as one little-endian word.
const NULL = 0x6c6c_756e;
const TRUE = 0x6575_7274;
const ALSE = 0x6573_6c61;
const MOST_LEVELS = 16;

/** The next quote or backslash. It looks at four bytes at once: subtracting 1 sets the top bit of the first zero. */
export function skipPlain(view: DataView, from: number, end: number): number {
  for (let at = from; at < end; at = (at + 4) | 0) {
    const word = view.getInt32(at, true);
    const found = (((word ^ 0x2222_2222) - 0x0101_0101) | ((word ^ 0x5c5c_5c5c) - 0x0101_0101)) & ~word & -0x7f7f_7f80;
    if (found !== 0) return (at + ((31 - Math.clz32(found & -found)) >> 3)) | 0;
  }
  return DECLINED;
}

function isHexDigit(byte: number): boolean {
  return (byte - ZERO) >>> 0 <= 9 || ((byte | 0x20) - 0x61) >>> 0 <= 5;
}

/** From anywhere between the characters of a string. */
function skipRestOfString(view: DataView, from: number, end: number): number {
  for (let at = skipPlain(view, from, end); at < end; at = skipPlain(view, at + 2, end)) {
    if (view.getUint8(at) !== BACKSLASH) return at + 1;
    if (view.getUint8(at + 1) !== LETTER_U) continue;
    for (let i = at + 2; i < at + 6; i++) if (i >= end || !isHexDigit(view.getUint8(i))) return DECLINED;
  }
  return DECLINED;
}

export function skipDigits(view: DataView, from: number, end: number): number {
  let at = from;
  while (at < end && (view.getUint8(at) - ZERO) >>> 0 <= 9) at++;
  return at === from ? DECLINED : at;
}

/** An exponent is left for the caller to stumble on. */
function skipNumber(view: DataView, from: number, end: number): number {
  const first = view.getUint8(from) === MINUS ? from + 1 : from;
  const at = view.getUint8(first) === ZERO ? first + 1 : skipDigits(view, first, end);
  return at < end && view.getUint8(at) === POINT ? skipDigits(view, at + 1, end) : at;
}

/** Steps over this byte and a space after it. */
export function skipMark(view: DataView, at: number, end: number, mark: number): number {
  if (at >= end || view.getUint8(at) !== mark) return DECLINED;
  return view.getUint8(at + 1) === SPACE ? at + 2 : at + 1;
}

function skipContainer(view: DataView, from: number, end: number, levels: number): number {
  const opener = view.getUint8(from);
  const closer = opener + 2;
  if (view.getUint8(from + 1) === closer) return from + 2;
  for (let at = from + 1; at < end && levels > 0; at = skipMark(view, at, end, COMMA)) {
    if (opener === OPEN_OBJECT) {
      if (view.getUint8(at) !== QUOTE) break;
      at = skipMark(view, skipRestOfString(view, at + 1, end), end, COLON);
    }
    at = skipValue(view, at, end, levels - 1);
    if (at < end && view.getUint8(at) === closer) return at + 1;
  }
  return DECLINED;
}

export function skipValue(view: DataView, at: number, end: number, levels = MOST_LEVELS): number {
  if (at >= end) return DECLINED;
  const word = view.getInt32(at, true);
  const first = word & 0xff;
  if (first === QUOTE) return skipRestOfString(view, at + 1, end);
  if (first < COLON) return skipNumber(view, at, end);
  if (word === NULL || word === TRUE) return at + 4;
  if (first === 0x66 /* f */) return at + 1 < end && view.getInt32(at + 1, true) === ALSE ? at + 5 : DECLINED;
  return first === OPEN_ARRAY || first === OPEN_OBJECT ? skipContainer(view, at, end, levels) : DECLINED;
}
