import type { Worker } from 'node:worker_threads';
import { SkepError } from '../../errors.js';
import type { Reply, Request } from './messages.js';

/** One worker, which answers its requests in order. */
class Thread {
  private readonly waiting: { resolve(reply: Reply): void; reject(error: Error): void }[] = [];
  private death: Error | undefined;

  constructor(readonly worker: Worker) {
    worker.on('message', (reply: Reply) => {
      this.waiting.shift()?.resolve(reply);
      // Rows that their reader has abandoned must not keep the process alive.
      if (this.waiting.length === 0) worker.unref();
    });
    worker.on('error', (error) => this.die(error.message));
    worker.on('exit', (code) => this.die(`it exited with code ${code}`));
  }

  ask(request: Request, transfer: readonly ArrayBuffer[]): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.death !== undefined) throw this.death;
      this.worker.postMessage(request, transfer);
      this.worker.ref();
      this.waiting.push({ resolve, reject });
    });
  }

  private die(reason: string): void {
    this.death ??= new SkepError(`A worker thread stopped: ${reason}. Try --threads 1, or less --memory.`);
    for (const { reject } of this.waiting.splice(0)) reject(this.death);
  }
}

/** The worker threads of one query, each started when it is first needed. */
export class Pool {
  private readonly threads: Thread[] = [];

  constructor(private readonly start: () => Worker) {}

  ask(index: number, request: Request, transfer: readonly ArrayBuffer[]): Promise<Reply> {
    this.threads[index] ??= new Thread(this.start());
    return this.threads[index].ask(request, transfer);
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }
}
