// As in Hadoop, a line ends in LF, CRLF or a lone CR.

import type { OpenFile } from '../open-file.js';

export const LF = 10;
export const CR = 13;

/** How many lines end within these bytes. */
export function countLines(codes: Uint8Array): number {
  let count = 0;
  for (let at = codes.indexOf(LF); at >= 0; at = codes.indexOf(LF, at + 1)) count++;
  for (let at = codes.indexOf(CR); at >= 0; at = codes.indexOf(CR, at + 1)) if (codes[at + 1] !== LF) count++;
  return count;
}

export function countLinesIn(text: string): number {
  return countLines(Buffer.from(text));
}

export function countLinesBefore(file: OpenFile, position: number): number {
  let count = 0;
  let previous = 0;
  for (const piece of file.pieces(0, position)) {
    count += countLines(piece) - (previous === CR && piece[0] === LF ? 1 : 0);
    previous = piece[piece.length - 1];
  }
  return count;
}

/** The position after the first LF in a range of a file, or the end of the range. */
export function afterLineFeed(file: OpenFile, start: number, end: number): number {
  let position = start;
  for (const piece of file.pieces(start, end)) {
    const found = piece.indexOf(LF);
    if (found >= 0) return position + found + 1;
    position += piece.length;
  }
  return end;
}

/** Whether any of four bytes is a CR: subtracting 1 from each sets the top bit of one that is zero. */
function hasCarriageReturn(word: number): boolean {
  const others = word ^ (CR * 0x0101_0101);
  return ((others - 0x0101_0101) & ~others & 0x8080_8080) !== 0;
}

/** Makes every line end in LF, in place. */
export function normalizeLineEnds(bytes: Buffer): Buffer {
  let length = bytes.indexOf(CR);
  if (length < 0) return bytes;
  const end = bytes.length;
  const view = new DataView(bytes.buffer, bytes.byteOffset, end);
  for (let at = length; at < end; at++) {
    for (; at + 4 < end && !hasCarriageReturn(view.getInt32(at, true)); at += 4, length += 4) {
      view.setInt32(length, view.getInt32(at, true), true);
    }
    if (bytes[at] !== CR) bytes[length++] = bytes[at];
    else if (at + 1 === end || bytes[at + 1] !== LF) bytes[length++] = LF;
  }
  return bytes.subarray(0, length);
}
