import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SkepError } from '../../errors.js';
import type { Piece } from '../../plan/plan.js';

const SMALLEST_SLAB = 4096;
const LARGEST_SLAB = 8 * 2 ** 20;

/** Keeps one thread's pieces in memory up to an allowance, and the rest in a file. */
export class PieceStore {
  private fd: number | undefined;
  private length = 0;
  /** What is left of the latest block of shared memory. */
  private room = new Uint8Array(new SharedArrayBuffer(0));

  constructor(
    private allowance: number,
    private readonly open: () => number = openNameless,
  ) {}

  put(view: ArrayBufferView): Piece {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    if (bytes.length > this.allowance) return this.spill(bytes);
    this.allowance -= bytes.length;
    // Whole doubles keep the next piece aligned.
    const size = Math.ceil(bytes.length / 8) * 8;
    if (size > this.room.length) {
      const slab = Math.min(this.room.buffer.byteLength * 2 + SMALLEST_SLAB, LARGEST_SLAB);
      this.room = new Uint8Array(new SharedArrayBuffer(Math.max(size, slab)));
    }
    const piece = this.room.subarray(0, bytes.length);
    piece.set(bytes);
    this.room = this.room.subarray(size);
    return piece;
  }

  close(): void {
    if (this.fd !== undefined) closeSync(this.fd);
    this.fd = undefined;
  }

  private spill(bytes: Uint8Array): Piece {
    try {
      this.fd ??= this.open();
      const offset = this.length;
      for (let done = 0; done < bytes.length; )
        done += writeSync(this.fd, bytes, done, bytes.length - done, offset + done);
      this.length += bytes.length;
      return { fd: this.fd, offset, byteLength: bytes.length };
    } catch (cause) {
      const advice = 'Point TMPDIR at a disk with room, or allow more with --memory.';
      throw new SkepError(`Cannot spill to ${tmpdir()}: ${(cause as Error).message}. ${advice}`, undefined, { cause });
    }
  }
}

/** A file with no name is gone when it is closed, however the process ends. */
function openNameless(): number {
  // Not `randomUUID`, which a cluster task replaces with a repeatable one.
  const path = join(tmpdir(), `skep-spill-${crypto.getRandomValues(new Uint32Array(4)).join('-')}`);
  const fd = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return fd;
}

/** A file for a worker to spill to, or why there is none, which matters only if it has to spill. */
export type LentFile = number | Error;

/** Files that a worker opens are closed if it dies, while other threads may still be reading its pieces. */
export function lendFile(): LentFile {
  try {
    return openNameless();
  } catch (error) {
    return error as Error;
  }
}

export function storeIn(file: LentFile, allowance: number): PieceStore {
  return new PieceStore(allowance, () => {
    if (typeof file === 'number') return file;
    throw file;
  });
}

export function bytesOf(piece: Piece): Uint8Array {
  if (piece instanceof Uint8Array) return piece;
  const bytes = new Uint8Array(piece.byteLength);
  if (readSync(piece.fd, bytes, 0, bytes.length, piece.offset) < bytes.length)
    throw new Error('A spill file was cut short.');
  return bytes;
}

export function wordsOf(piece: Piece): Int32Array {
  const { buffer, byteOffset, length } = bytesOf(piece);
  return new Int32Array(buffer, byteOffset, length >> 2);
}

export function sizeOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { byteLength }) => sum + byteLength, 0);
}
