// Hive's positions count characters, JavaScript's count UTF-16 units. They differ only beyond the BMP.

import { characterCount, characterOffset } from '@skep/core';

/** Up to here, walking to a position is cheaper than scanning the whole text for surrogates. */
const SHORT_WALK = 16;

let lastText = '';
let lastCount = 0;

/** Remembers the last text, so that `substr(line, 2, length(line) - 2)` scans the line once. */
export function countCharacters(text: string): number {
  if (text !== lastText) lastCount = characterCount(text);
  // Even when it is equal: the same string again is recognised without a look at its contents.
  lastText = text;
  return lastCount;
}

/** The offset at which the last `count` characters start, or -1 if there are fewer. */
export function offsetFromEnd(text: string, count: number): number {
  if (count > SHORT_WALK && countCharacters(text) === text.length) return Math.max(text.length - count, -1);
  let offset = text.length;
  for (let left = count; left > 0; left--) {
    if (offset === 0) return -1;
    offset -= offset > 1 && (text.charCodeAt(offset - 1) & 0xfc00) === 0xdc00 ? 2 : 1;
  }
  return offset;
}

/** The offset at which the first `count` characters end, or the end of the text. */
export function offsetFromStart(text: string, count: number): number {
  if (count >= text.length) return text.length;
  if (count <= SHORT_WALK) return characterOffset(text, count);
  const after = countCharacters(text) - count;
  if (after + count === text.length) return count;
  return after < count ? offsetFromEnd(text, Math.max(after, 0)) : characterOffset(text, count);
}

/** The position, from 1, of the character at an offset. The offset -1, for "not found", gives 0. */
export function positionAt(text: string, offset: number): number {
  if (offset > SHORT_WALK) return characterCount(text.slice(0, offset)) + 1;
  let position = offset + 1;
  for (let i = 1; i < offset; i++) if ((text.charCodeAt(i) & 0xfc00) === 0xdc00) position--;
  return position;
}
