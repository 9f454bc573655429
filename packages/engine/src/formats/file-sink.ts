import { appendFileSync, closeSync, constants, openSync, writeFileSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { fileError } from './faults.js';

const FLUSH_BYTES = 32 * 1024;

/** A file being written. It holds no descriptor between writes, as one INSERT may fill thousands of partitions. */
export class FileSink {
  private pending: Uint8Array[] = [];
  private pendingBytes = 0;

  constructor(readonly path: string) {
    try {
      writeFileSync(path, '');
    } catch (error) {
      throw fileError('write', path, error);
    }
  }

  /** Keeps the bytes, which must not change afterwards. */
  append(bytes: Uint8Array): void {
    this.pending.push(bytes);
    this.pendingBytes += bytes.length;
    if (this.pendingBytes >= FLUSH_BYTES) this.flush();
  }

  flush(): void {
    try {
      // Never create it anew: a file that was deleted under us must not come back as its second half.
      const descriptor = openSync(this.path, constants.O_WRONLY | constants.O_APPEND);
      try {
        appendFileSync(descriptor, this.pending.length === 1 ? this.pending[0] : Buffer.concat(this.pending));
      } finally {
        closeSync(descriptor);
      }
    } catch (error) {
      throw fileError('write', this.path, error);
    }
    [this.pending, this.pendingBytes] = [[], 0];
  }

  /** Resolves once the bytes are on the disk. */
  async sync(): Promise<void> {
    this.flush();
    try {
      const file = await open(this.path, 'r+');
      await file.sync().finally(() => file.close());
    } catch (error) {
      throw fileError('write', this.path, error);
    }
  }

  remove(): Promise<void> {
    return rm(this.path, { force: true });
  }
}
