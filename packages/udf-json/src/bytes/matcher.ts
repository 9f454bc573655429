// Compiles the bytes between one document's values into a function that checks any other with the same ones.

import { encodeUtf8 } from '@skep/core';
import { POINT, QUOTE, ZERO } from '../json/scan.js';
import type { Step } from '../path/path.js';
import { skipValue } from './skip.js';

/** A value, and all that stands between it and the one before. */
export interface Slot {
  readonly before: string;
  /** Its first character in the document that it was learnt from. Others are likely to be of the same kind. */
  readonly first: string;
  /** The paths that lead into it, with the steps that are then left. */
  readonly wanted: readonly { readonly result: number; readonly steps: readonly Step[] }[];
}

/**
 * If the document fits, it leaves in `spans` where each result stands, or, with the start inverted, the JSON that it
 * must be worked out from.
 */
export type Matcher = (start: number, end: number) => boolean;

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

// Each sets the top bit of the first such byte in `word`.
const QUOTE_OR_BACKSLASH = '(((word ^ 0x22222222) - 0x01010101) | ((word ^ 0x5c5c5c5c) - 0x01010101)) & ~word';
const NO_DIGIT = '((word ^ 0x30303030) + 0x76767676) | word';

/** Moves `at` to the first marked byte. It is written out, as V8 would not inline a call for each of many values. */
function searchCode(marks: string): string {
  const step = `word = view.getInt32(at, true); found = (${marks}) & -0x7f7f7f80;
    if (found !== 0) { at = (at + ((31 - Math.clz32(found & -found)) >> 3)) | 0; break; }
    at = (at + 4) | 0;`;
  return `while (at < end) { ${step} ${step} }`;
}

function valueCode({ first, wanted }: Slot): string {
  const record = (...span: string[]): string =>
    wanted
      .flatMap(({ result, steps }) =>
        (steps.length > 0 ? ['~from', 'at'] : span).map((bound, i) => `spans[${result * 2 + i}] = ${bound};`),
      )
      .join(' ');
  const any = `{ at = skipValue(view, from, end); ${record('~from', 'at')} }`;
  if (first === '"') {
    const isPlain = `at < end && view.getUint8(from) === ${QUOTE} && view.getUint8(at) === ${QUOTE}`;
    return `at = (at + 1) | 0; ${searchCode(QUOTE_OR_BACKSLASH)}
      if (${isPlain}) { at = (at + 1) | 0; ${record('from + 1', 'at - 1')} } else ${any}`;
  }
  if (!/\d/.test(first)) return any;
  const isWhole = `at > from && at < end && view.getUint8(at) !== ${POINT}`;
  const isUnpadded = `(view.getUint8(from) !== ${ZERO}) | (at - from === 1)`;
  return `${searchCode(NO_DIGIT)} if (${isWhole} && ${isUnpadded}) { ${record('from', 'at')} } else ${any}`;
}

export function compileMatcher(slots: readonly Slot[], ending: string, view: DataView, spans: Int32Array): Matcher {
  const found = new Set(slots.flatMap(({ wanted }) => wanted.map(({ result }) => result)));
  const absent = [...Array(spans.length / 2).keys()].filter((result) => !found.has(result));
  const outside = { view, spans, skipValue };
  // V8 shares type feedback between identical sources, and would then no longer take `view` for a constant.
  const source = `'use strict'; const { ${Object.keys(outside)} } = outside;
    return function matches${compilations++}(start, end) {
      let at = start | 0, from = 0, word = 0, found = 0;
      ${slots.map((slot) => literalCode(slot.before) + valueCode(slot)).join('\n')}
      ${literalCode(ending)}
      ${absent.map((result) => `spans[${result * 2}] = -1;`).join(' ')}
      return true;
    };`;
  return new Function('outside', source)(outside);
}
