import { formatDouble } from '@skep/core';
import { INVALID, QUOTE, skipDigits, skipPlainCharacters, skipString } from './scan.js';

const ESCAPE = /\\(?:u(.{4})|(.))/gs;
const ESCAPED: Readonly<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };
const LONE_SURROGATE = /\p{Surrogate}/gu;
/** Too short to be rounded, and within the range in which Java writes no exponent. */
const SPELLED_AS_JAVA = /^-?(?:[1-9]\d{0,6}\.(?:0|\d{0,7}[1-9])|0\.(?!000)\d{0,7}[1-9])$/;

function decodeEscape(_escape: string, hex: string | undefined, character: string): string {
  return hex === undefined ? (ESCAPED[character] ?? character) : String.fromCharCode(Number.parseInt(hex, 16));
}

/** The value of the valid string that opens at `quote`. */
export function stringAt(text: string, quote: number): string {
  const plainEnd = skipPlainCharacters(text, quote + 1);
  if (text.charCodeAt(plainEnd) === QUOTE) return text.slice(quote + 1, plainEnd);
  const body = text.slice(quote + 1, skipString(text, quote) - 1);
  // Half of a pair has no UTF-8, and Java writes a question mark for it.
  return body.replace(ESCAPE, decodeEscape).replace(LONE_SURROGATE, '?');
}

export function isWholeNumeral(numeral: string): boolean {
  const end = skipDigits(numeral, 1);
  return end === INVALID ? numeral.length === 1 : end === numeral.length;
}

/** Hive keeps every digit of an integer, and takes any other number through a double: `1.50` is `1.5`. */
export function hiveNumeral(numeral: string): string {
  if (isWholeNumeral(numeral)) return numeral === '-0' ? '0' : numeral;
  return SPELLED_AS_JAVA.test(numeral) ? numeral : formatDouble(Number(numeral));
}
