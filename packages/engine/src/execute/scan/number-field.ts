import { type HiveType, INTEGER_BITS, type IntegerKind, isIntegerType } from '@skep/core';
import type { Code, Loop } from '../compile/loop.js';

/** Any number of up to this many digits is exact as a double, and so is its quotient by a power of ten. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, i) => Number(`1e${i}`));
const [MINUS, POINT, ZERO] = ['-', '.', '0'].map((char) => char.charCodeAt(0));

export interface NumberField {
  /** Whether the field held nothing else. */
  readonly isPlain: Code;
  readonly value: Code;
}

export function isReadInPlace(type: HiveType): boolean {
  return isIntegerType(type) || type.kind === 'double';
}

/** Whether the code that follows a number is one of these. */
export function isAny(enders: readonly number[]): Code {
  return enders.map((ender) => `code === ${ender - ZERO}`).join(' || ');
}

/** Reads `-12` or `-12.5` from `codes`, and moves `at` past it. `isEnded` then tells whether its field ends there. */
export function emitNumber(type: HiveType, isEnded: Code, loop: Loop): NumberField {
  const isNarrow = isIntegerType(type) && type.kind !== 'bigint';
  const [digits, negative] = [loop.variable('0'), loop.variable(`codes[at] === ${MINUS}`)];
  const longer = isNarrow ? `(${digits} * 10 + code) | 0` : `${digits} * 10 + code`;
  const readDigits = `for (; (code = codes[at] - ${ZERO}) >>> 0 <= 9; at = (at + 1) | 0) ${digits} = ${longer};`;
  loop.line(`if (${negative}) at++;`);
  const first = loop.variable('at');
  loop.line(readDigits);
  const hasWhole = loop.variable(`at > ${first}`);
  const places = loop.variable('0');
  if (!isIntegerType(type)) {
    loop.line(`if (code === ${POINT - ZERO}) { ${places} = ++at; ${readDigits} ${places} = at - ${places}; }`);
  }
  // Two digits of a tinyint, four of a smallint and nine of an int always fit.
  const most = isNarrow ? Math.floor((INTEGER_BITS[type.kind as IntegerKind] - 1) * Math.log10(2)) : EXACT_DIGITS;
  const isPlain = loop.variable(`${hasWhole} && at - ${first} <= ${most} && (${isEnded})`);
  const size = isIntegerType(type) ? digits : `${digits} / ${loop.ref(POWERS_OF_TEN)}[${places}]`;
  return { isPlain, value: `(${negative} ? ${isIntegerType(type) ? '0 ' : ''}- ${size} : ${size})` };
}
