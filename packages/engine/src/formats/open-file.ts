import { closeSync, openSync, readSync } from 'node:fs';
import { fileError } from './faults.js';

/** A file open for reading at any position. Its errors name it. */
export class OpenFile {
  private readonly descriptor: number;

  constructor(readonly path: string) {
    try {
      this.descriptor = openSync(path, 'r');
    } catch (error) {
      throw fileError('read', path, error);
    }
  }

  /** Fills `target`, or as much of it as the file reaches, and gives that count. */
  read(target: Uint8Array, position: number): number {
    try {
      let filled = 0;
      for (let count = -1; count !== 0 && filled < target.length; filled += count) {
        count = readSync(this.descriptor, target, filled, target.length - filled, position + filled);
      }
      return filled;
    } catch (error) {
      throw fileError('read', this.path, error);
    }
  }

  /** The bytes of a range, piece by piece. Each piece overwrites the last. */
  *pieces(start: number, end: number): Generator<Buffer> {
    const buffer = Buffer.allocUnsafe(32 * 1024);
    for (let position = start; position < end; position += buffer.length) {
      const count = this.read(buffer.subarray(0, Math.min(buffer.length, end - position)), position);
      if (count === 0) return;
      yield buffer.subarray(0, count);
    }
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

export function withFile<T>(path: string, use: (file: OpenFile) => T): T {
  const file = new OpenFile(path);
  try {
    return use(file);
  } finally {
    file.close();
  }
}

/** The first bytes of a file, one character each. */
export function fileHead(path: string, length: number): string {
  const head = Buffer.alloc(length);
  const count = withFile(path, (file) => file.read(head, 0));
  return head.toString('latin1', 0, count);
}
