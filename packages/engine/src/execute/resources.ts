import { availableParallelism, totalmem } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import type { CallContext } from '@skep/core';

export const THREADS = 'skep.threads';
export const MEMORY = 'skep.memory';
export const BYTES_PER_THREAD = 'skep.thread.min.bytes';

/** About what a thread gets through in the time that it takes to start another. */
const DEFAULT_BYTES_PER_THREAD = 16 * 2 ** 20;
/** More threads than this seldom pay for the memory that each takes. */
const MOST_DEFAULT_THREADS = 16;

export interface Resources {
  readonly threads: number;
  /** Less input than this is not worth a thread. */
  readonly bytesPerThread: number;
  /** Bytes that each thread's operators may hold before they spill. */
  readonly memory: number;
}

/** Reads `512m`, `2g` or a number of bytes. Gives undefined for anything else. */
export function parseSize(text: string): number | undefined {
  const match = /^(\d+(?:\.\d+)?)\s*([kmgt]?)i?b?$/i.exec(text.trim());
  return match ? Math.ceil(Number(match[1]) * 1024 ** ' kmgt'.indexOf(match[2].toLowerCase() || ' ')) : undefined;
}

export function resourcesOf(context: CallContext): Resources {
  const size = (name: string): number | undefined => parseSize(context.setting(name) ?? '');
  const threads = size(THREADS) ?? Math.min(availableParallelism(), MOST_DEFAULT_THREADS);
  const machine = Math.min(totalmem(), process.constrainedMemory?.() || Number.POSITIVE_INFINITY);
  const memory = Math.min((size(MEMORY) ?? machine / 2) / threads, getHeapStatistics().heap_size_limit / 2);
  return { threads, memory, bytesPerThread: size(BYTES_PER_THREAD) ?? DEFAULT_BYTES_PER_THREAD };
}

/** Measures what has no size that we know, such as the states of users' aggregates, by how this thread's heap grows. */
export class HeapGauge {
  private floor = getHeapStatistics().used_heap_size;

  get growth(): number {
    const used = getHeapStatistics().used_heap_size;
    this.floor = Math.min(this.floor, used);
    return used - this.floor;
  }
}
