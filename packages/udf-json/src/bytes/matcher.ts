// Compiles the bytes between one document's values into a function that checks any other with the same ones.

import { encodeUtf8 } from '@skep/core';
import { POINT, QUOTE, ZERO } from '../json/scan.js';
import { skipDigits, skipPlain, skipValue } from './skip.js';

/** A value, and all that stands between it and the one before. */
export interface Slot {
  readonly before: string;
  /** Its first character in the document that it was learnt from. Others are likely to be of the same kind. */
  readonly first: string;
  readonly isWanted: boolean;
}

/** For each wanted slot, `found` has where its JSON starts and ends, and then which of these it is. */
export const ANY_JSON = 0;
export const PLAIN_STRING = 1;
const PLAIN_INTEGER = 2;
export const FOUND_PER_SLOT = 3;

export interface Matcher {
  matches(start: number, end: number): boolean;
  readonly found: Int32Array;
}

let compilations = 0;

/** The text is in the code only as numbers, four bytes each. */
function literalCode(text: string): string {
  const bytes = encodeUtf8(text);
  const faults = [`at + ${bytes.length} > end`];
  for (let from = 0; from < bytes.length; from += 4) {
    const part = bytes.subarray(from, from + 4);
    const word = part.reduceRight((later, byte) => (later << 8) | byte, 0);
    faults.push(`(view.getInt32(at + ${from}, true) & ${-1 >>> (32 - part.length * 8)}) !== ${word}`);
  }
  return `if (${faults.join(' || ')}) return false; from = at += ${bytes.length};`;
}

function valueCode(first: string): string {
  const any = `{ at = skipValue(view, from, end); kind = ${ANY_JSON}; }`;
  if (first === '"') {
    const isClosed = `(at = skipPlain(view, at + 1, end)) < end && view.getUint8(at++) === ${QUOTE}`;
    return `if (view.getUint8(at) === ${QUOTE} && ${isClosed}) kind = ${PLAIN_STRING}; else ${any}`;
  }
  const isWhole = `(at = skipDigits(view, at, end)) < end && view.getUint8(at) !== ${POINT}`;
  return /\d/.test(first)
    ? `if (view.getUint8(at) !== ${ZERO} && ${isWhole}) kind = ${PLAIN_INTEGER}; else ${any}`
    : any;
}

export function compileMatcher(slots: readonly Slot[], ending: string, view: DataView): Matcher {
  const found = new Int32Array(slots.length * FOUND_PER_SLOT);
  const lines = slots.flatMap(({ before, first, isWanted }, slot) => [
    literalCode(before),
    valueCode(first),
    ...(isWanted ? ['from', 'at', 'kind'].map((part, i) => `found[${slot * FOUND_PER_SLOT + i}] = ${part};`) : []),
  ]);
  const outside = { view, found, skipDigits, skipPlain, skipValue };
  // V8 shares type feedback between identical sources, and would then no longer take `view` for a constant.
  const source = `const { ${Object.keys(outside)} } = outside;
    return function matches${compilations++}(start, end) {
      let at = start | 0, from = 0, kind = 0;
      ${lines.join('\n')}
      ${literalCode(ending)}
      return true;
    };`;
  return { matches: new Function('outside', source)(outside), found };
}
