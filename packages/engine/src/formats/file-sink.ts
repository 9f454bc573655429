import { appendFileSync, writeFileSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { fileError } from './faults.js';

/** A file being written. It holds no descriptor between writes, as one INSERT may fill thousands of partitions. */
export class FileSink {
  constructor(readonly path: string) {
    try {
      writeFileSync(path, '');
    } catch (error) {
      throw fileError('write', path, error);
    }
  }

  append(bytes: Uint8Array): void {
    try {
      appendFileSync(this.path, bytes);
    } catch (error) {
      throw fileError('write', this.path, error);
    }
  }

  /** Resolves once the bytes are on the disk. */
  async sync(): Promise<void> {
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
