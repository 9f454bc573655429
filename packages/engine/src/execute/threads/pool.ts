import { closeSync } from 'node:fs';
import { type MessagePort, receiveMessageOnPort, type Worker } from 'node:worker_threads';
import { SkepError } from '../../errors.js';
import { lendFile } from '../exchange/pieces.js';

/** A worker. It keeps the process alive only while it is waited for, as a reader may abandon a query's rows. */
class Thread {
  readonly spillFile = lendFile();
  private death: Error | undefined;
  private readonly waiting = new Set<(death: Error) => void>();

  constructor(readonly worker: Worker) {
    worker.on('error', (error) => this.die(error.message));
    worker.on('exit', (code) => this.die(`it exited with code ${code}`));
    worker.unref();
  }

  /** The next message on a port whose other end this thread has. */
  async receive<Message>(port: MessagePort): Promise<Message> {
    const ready = receiveMessageOnPort(port);
    if (ready) return ready.message;
    if (this.death) throw this.death;
    let onDeath: (death: Error) => void = () => {};
    try {
      return await new Promise((resolve, reject) => {
        onDeath = reject;
        this.waiting.add(onDeath);
        this.worker.ref();
        port.once('message', resolve);
      });
    } finally {
      this.waiting.delete(onDeath);
      if (this.waiting.size === 0) this.worker.unref();
    }
  }

  async close(): Promise<void> {
    await this.worker.terminate();
    if (typeof this.spillFile === 'number') closeSync(this.spillFile);
  }

  private die(reason: string): void {
    this.death ??= new SkepError(`A worker thread stopped: ${reason}. Try --threads 1, or less --memory.`);
    for (const onDeath of this.waiting) onDeath(this.death);
  }
}

/** The worker threads of one query, each started when it is first needed. */
export class Pool {
  private readonly threads = new Map<number, Thread>();

  constructor(private readonly start: () => Worker) {}

  thread(index: number): Thread {
    const thread = this.threads.get(index) ?? new Thread(this.start());
    this.threads.set(index, thread);
    return thread;
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.threads.values(), (thread) => thread.close()));
  }
}
