import type { Progress } from '../bind/environment.js';

/** Counts the bytes and rows that a query's scans have read, on all of its threads. */
export class Meter {
  constructor(
    private readonly report?: (progress: Omit<Progress, 'totalBytes'>) => void,
    readonly counts = new BigInt64Array(new SharedArrayBuffer(16)),
  ) {}

  add(bytes: number, rows: number): void {
    const before = [bytes, rows].map((amount, i) => Number(Atomics.add(this.counts, i, BigInt(amount))));
    this.report?.({ bytes: before[0] + bytes, rows: before[1] + rows });
  }
}
