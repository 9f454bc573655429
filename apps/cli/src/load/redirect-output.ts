import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { isMainThread } from 'node:worker_threads';
import { ERASE_LINE } from '../progress.js';

const STDERR = 2;

function writeAll(bytes: Buffer): void {
  for (let offset = 0; offset < bytes.length; ) {
    try {
      offset += writeSync(STDERR, bytes, offset);
    } catch (error) {
      // With nobody left to read, the work should still be done.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

let redirected = false;

/** Sends what users' code prints to stderr, and at once: a worker's own streams lose what is pending when it ends. */
export function redirectOutput(): void {
  if (redirected) return;
  redirected = true;
  const overProgress = Buffer.from(isatty(STDERR) ? ERASE_LINE : '');
  const redirect = (stream: Writable): Writable =>
    Object.assign(stream, {
      // Some loggers write to the descriptor themselves.
      fd: STDERR,
      _writev: undefined,
      _write(chunk: Buffer | string, encoding: BufferEncoding, done: () => void) {
        writeAll(Buffer.concat([overProgress, typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk]));
        done();
      },
    });
  // The main thread's own stdout is for results. A worker must keep its streams, which Node sends messages to.
  if (isMainThread) Object.defineProperty(process, 'stdout', { value: redirect(new Writable()) });
  else for (const stream of [process.stdout, process.stderr]) redirect(stream);
}
