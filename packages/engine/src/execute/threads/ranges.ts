/** A thread that would be left with less than this is about to finish anyway. */
const LEAST_WORTH_SPLITTING = 2;

const pack = (next: number, end: number): number => (next << 16) | end;
const nextOf = (range: number): number => range >>> 16;
const endOf = (range: number): number => range & 0xffff;
const sizeOf = (range: number): number => endOf(range) - nextOf(range);

/**
 * The units that each thread has yet to do, in memory that all share. A thread works through its range in order, and
 * then takes over the second half of the longest that is left. So each has a few contiguous ranges, and none sits idle.
 */
export class Ranges {
  constructor(readonly cells: Int32Array) {}

  static even(units: number, threads: number): Ranges {
    const bound = (thread: number): number => Math.floor((units * thread) / threads);
    const cells = new Int32Array(new SharedArrayBuffer(threads * 4));
    for (let thread = 0; thread < threads; thread++) cells[thread] = pack(bound(thread), bound(thread + 1));
    return new Ranges(cells);
  }

  /** The unit that the thread will do next. No other can take that one from it. */
  first(thread: number): number {
    return nextOf(Atomics.load(this.cells, thread));
  }

  *units(thread: number): Generator<number> {
    for (;;) {
      const range = Atomics.load(this.cells, thread);
      if (sizeOf(range) === 0) return;
      if (this.replace(thread, range, pack(nextOf(range) + 1, endOf(range)))) yield nextOf(range);
    }
  }

  /** Gives the thread a new range, if any is worth splitting. */
  steal(thread: number): boolean {
    for (;;) {
      const ranges = Array.from(this.cells.keys(), (other) => Atomics.load(this.cells, other));
      const longest = ranges.reduce((best, range) => (sizeOf(range) > sizeOf(best) ? range : best));
      if (sizeOf(longest) < LEAST_WORTH_SPLITTING) return false;
      const middle = endOf(longest) - (sizeOf(longest) >> 1);
      if (!this.replace(ranges.indexOf(longest), longest, pack(nextOf(longest), middle))) continue;
      Atomics.store(this.cells, thread, pack(middle, endOf(longest)));
      return true;
    }
  }

  private replace(thread: number, expected: number, range: number): boolean {
    return Atomics.compareExchange(this.cells, thread, expected, range) === expected;
  }
}
