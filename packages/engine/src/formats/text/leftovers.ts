import type { TextChunk } from './chunks.js';
import { LF } from './lines.js';

/** Handing on a line costs about as much as the quick way saves on this many bytes. */
const BYTES_PER_LEFTOVER = 1024;
const FREE_LEFTOVERS = 2;

/**
 * Has `pass` go over as much of a chunk of UTF-8 as it can, and gives what it leaves, in order: single lines while they
 * are few, and otherwise all the rest. `needsMore` tells whether the next line belongs with the last piece.
 */
export function* leftovers(
  chunk: TextChunk,
  pass: (start: number) => number,
  needsMore: () => boolean,
): Generator<TextChunk> {
  const bytes = chunk.utf8 as Buffer;
  for (let at = 0, count = 0; at < bytes.length; count++) {
    const start = needsMore() ? at : pass(at);
    if (start === bytes.length) return;
    const isRare = count < FREE_LEFTOVERS + start / BYTES_PER_LEFTOVER;
    at = (isRare && bytes.indexOf(LF, start) + 1) || bytes.length;
    yield chunk.piece(start, at);
  }
}
