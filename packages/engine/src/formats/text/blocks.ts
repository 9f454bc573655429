import { lineTooLong, MAX_LINE_BYTES } from '../limits.js';
import type { ByteSource } from './byte-source.js';
import { CR, countLines, LF } from './lines.js';

/** Whole lines, still as bytes. The next block overwrites them. */
export interface Block {
  readonly bytes: Buffer;
  /** 1-based, in the file. */
  firstLine(): number;
}

/** The length of the whole lines in `bytes`. A CR in the last place may be half of a CRLF. */
function wholeLines(bytes: Buffer): number {
  return bytes.lastIndexOf(LF) + 1 || bytes.subarray(0, -1).lastIndexOf(CR) + 1;
}

/** How many bytes to read next. */
export type Appetite = () => number;

export async function* readBlocks(source: ByteSource, path: string, appetite: Appetite): AsyncGenerator<Block> {
  let buffer = Buffer.allocUnsafe(appetite());
  let filled = 0;
  let bytesBefore = 0;
  let linesBefore = 0;

  function take(length: number): Block {
    const bytes = buffer.subarray(0, length);
    const offset = bytesBefore;
    let lines = source.linesBefore === undefined ? linesBefore : undefined;
    if (lines !== undefined) linesBefore += countLines(bytes);
    bytesBefore += length;
    return {
      bytes,
      firstLine() {
        lines ??= source.linesBefore?.(offset) ?? 0;
        return lines + 1;
      },
    };
  }

  for (;;) {
    const blockBytes = appetite();
    if (filled > MAX_LINE_BYTES) throw lineTooLong(path, take(0).firstLine());
    if (filled === buffer.length || blockBytes > buffer.length) {
      buffer = Buffer.concat([buffer], Math.min(Math.max(filled * 4, blockBytes), MAX_LINE_BYTES + 1));
    }
    const count = await source.read(buffer.subarray(filled, filled + blockBytes));
    if (count === 0) break;
    // Search only what is new, or a long line would be searched again for each piece of it.
    const from = Math.max(0, filled - 1);
    filled += count;
    const found = wholeLines(buffer.subarray(from, filled));
    if (found === 0) continue;
    yield take(from + found);
    buffer.copyWithin(0, from + found, filled);
    filled -= from + found;
  }
  if (filled === 0) return;
  buffer[filled] = LF;
  yield take(filled + 1);
}
