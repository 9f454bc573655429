import { isCompressed, unpackedPieces } from '../compression.js';
import type { DataFile, Split } from '../data-file.js';
import type { TextFormat } from '../format.js';
import { refuseBinary } from '../magic.js';
import { OpenFile, withFile } from '../open-file.js';
import { decodedPieces } from './decoded-pieces.js';
import { isUtf16 } from './encoding.js';
import { afterLineFeed, countLinesBefore, LF } from './lines.js';

/** The bytes of a split's lines, in an encoding that keeps LF and CR as they are in ASCII. */
export interface ByteSource {
  readonly encoding: string;
  /** Puts some bytes at the start of `target` and gives their count, which is 0 only at the end. */
  read(target: Buffer): number | Promise<number>;
  /** Counts the lines of the file before an offset into this source, if they can be read again. */
  readonly linesBefore?: (offset: number) => number;
  close(): unknown;
}

/** Whether the file can be read only from its first byte. */
export function isStreamed({ path, format }: DataFile<TextFormat>): boolean {
  return isCompressed(path) || isUtf16(format.encoding);
}

function rangeSource({ file: { path, format }, start, end, onRead }: Split<TextFormat>): ByteSource {
  const first = start === 0 ? 0 : withFile(path, (file) => afterLineFeed(file, start - 1, end));
  const file = new OpenFile(path);
  let position = first;
  let done = first >= end;
  return {
    encoding: format.encoding,
    read(target) {
      if (done) return 0;
      const count = file.read(target, position);
      // The last line is the one that holds the range's last byte.
      const last = target.subarray(0, count).indexOf(LF, Math.max(0, Math.min(count, end - 1 - position)));
      position += count;
      onRead?.(count);
      done = last >= 0;
      return done ? last + 1 : count;
    },
    linesBefore: (offset) => withFile(path, (again) => countLinesBefore(again, first + offset)),
    close: () => file.close(),
  };
}

async function* utf16AsUtf8({ path, format }: DataFile<TextFormat>): AsyncGenerator<Buffer> {
  for await (const text of decodedPieces(path, format)) yield Buffer.from(text);
}

function streamSource({ file, onRead }: Split<TextFormat>): ByteSource {
  const utf16 = isUtf16(file.format.encoding);
  const pieces = utf16 ? utf16AsUtf8(file) : unpackedPieces(file.path, onRead);
  let rest: Buffer = Buffer.alloc(0);
  return {
    encoding: utf16 ? 'utf-8' : file.format.encoding,
    async read(target) {
      while (rest.length === 0) {
        const next = await pieces.next();
        if (next.done) return 0;
        rest = next.value;
      }
      const count = rest.copy(target);
      rest = rest.subarray(count);
      return count;
    },
    close: () => pieces.return(undefined),
  };
}

export function openByteSource(split: Split<TextFormat>): ByteSource {
  // A file that we wrote to hold any value may begin with anything.
  if (split.start === 0 && !('lossless' in split.file.format)) refuseBinary(split.file.path);
  return split.start === 0 && isStreamed(split.file) ? streamSource(split) : rangeSource(split);
}
