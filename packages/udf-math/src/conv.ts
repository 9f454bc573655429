import { defineUdf, MAX_BIGINT, t } from '@skep/core';

const MAX_UNSIGNED = 2n ** 64n - 1n;
const MAX_BASE = 36;
const MINUS = 45;

/** Below this, a double stays exact after one more digit of any base. */
const MAX_BEFORE_DIGIT = 2 ** 47;

function isBase(base: number): boolean {
  return base >= 2 && base <= MAX_BASE;
}

/** The worth of the digit at a position; too large for any base if there is none. */
function digitAt(text: string, index: number): number {
  const code = index < text.length ? text.charCodeAt(index) : 0;
  if (code >= 48 && code <= 57) return code - 48;
  const letter = (code | 32) - 97;
  return letter >= 0 ? letter + 10 : MAX_BASE;
}

/** Reads up to the first character that is not a digit, as a `number` for as long as that is exact. */
function readUnsigned(text: string, start: number, base: number): number | bigint {
  let index = start;
  let small = 0;
  for (; small < MAX_BEFORE_DIGIT; index++) {
    const digit = digitAt(text, index);
    if (digit >= base) return small;
    small = small * base + digit;
  }
  let large = BigInt(small);
  for (; large < MAX_UNSIGNED && digitAt(text, index) < base; index++) {
    large = large * BigInt(base) + BigInt(digitAt(text, index));
  }
  return large < MAX_UNSIGNED ? large : MAX_UNSIGNED;
}

function twosComplement(value: number | bigint): bigint {
  return BigInt.asUintN(64, -BigInt(value));
}

function spell(size: number | bigint, negative: boolean, base: number): string {
  const hasSignBit = typeof size === 'bigint' && size > MAX_BIGINT;
  if (base > 0) return (negative ? (hasSignBit ? MAX_UNSIGNED : twosComplement(size)) : size).toString(base);
  const digits = (hasSignBit ? twosComplement(size) : size).toString(-base);
  return negative || hasSignBit ? `-${digits}` : digits;
}

export const conv = defineUdf({
  name: 'conv',
  summary: 'An integer converted between two bases from 2 to 36.',
  details:
    'The number is an unsigned 64-bit one, or a signed one if "to_base" is negative. Reading stops at the first ' +
    'character that is not a digit, and a number that is too large becomes the largest.',
  args: [t.string.as('number'), t.int.as('from_base'), t.int.as('to_base')],
  returns: t.string,
  evaluate(text, from, to) {
    if (text === '' || !isBase(from) || !isBase(Math.abs(to))) return null;
    const negative = text.charCodeAt(0) === MINUS;
    return spell(readUnsigned(text, negative ? 1 : 0, from), negative, to).toUpperCase();
  },
  examples: [
    { args: ['255', 10, 16], result: 'FF' },
    { args: ['-1', 10, 16], result: 'FFFFFFFFFFFFFFFF' },
    { args: ['ffffffffffffffff', 16, -10], result: '-1' },
  ],
});
