import { defineUdf, overload, t } from '@skep/core';
import { offsetFromEnd, offsetFromStart } from './positions.js';

const TO_THE_END = 2 ** 31 - 1;

function sliceText(text: string, position: number, length = TO_THE_END): string {
  if (length <= 0) return '';
  if (position < 0) {
    const start = offsetFromEnd(text, -position);
    if (start < 0) return '';
    return length >= -position ? text.slice(start) : text.slice(start, offsetFromEnd(text, -position - length));
  }
  const skipped = position === 0 ? 0 : position - 1;
  return text.slice(offsetFromStart(text, skipped), offsetFromStart(text, skipped + length));
}

function sliceBytes(bytes: Uint8Array, position: number, length = TO_THE_END): Uint8Array {
  const start = position < 0 ? bytes.length + position : Math.max(position - 1, 0);
  return start < 0 || length <= 0 ? new Uint8Array() : bytes.slice(start, start + length);
}

/** Hive takes bigints too, but gives NULL for one that is no int. */
function withBigints<T>(
  slice: (whole: T, position: number, length: number) => T,
): (whole: T, position: bigint, length?: bigint) => T | null {
  return (whole, bigPosition, bigLength) => {
    const position = Number(bigPosition);
    const length = Number(bigLength ?? TO_THE_END);
    return (position | 0) === position && (length | 0) === length ? slice(whole, position, length) : null;
  };
}

const text = t.string.as('text');
const bytes = t.binary.as('bytes');
const ints = [t.int.as('position'), t.int.as('length').optional()] as const;
const bigints = [t.bigint.as('position'), t.bigint.as('length').optional()] as const;

export const substr = defineUdf({
  name: 'substr',
  aliases: ['substring', 'mid'],
  summary: 'The part of a text that starts at a position, counted from 1, or from the end if negative.',
  overloads: [
    overload({ args: [text, ...ints], returns: t.string, evaluate: sliceText }),
    overload({ args: [text, ...bigints], returns: t.string, evaluate: withBigints(sliceText) }),
    overload({ args: [bytes, ...ints], returns: t.binary, evaluate: sliceBytes }),
    overload({ args: [bytes, ...bigints], returns: t.binary, evaluate: withBigints(sliceBytes) }),
  ],
  examples: [
    { args: ['beehive', 4], result: 'hive' },
    { args: ['beehive', -4, 2], result: 'hi' },
    { args: ['蜂🐝巢', 2, 1], result: '🐝' },
  ],
});
