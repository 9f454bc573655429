import type { Run, Sort, StoredRuns } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import { WordWriter } from '../encoding/words.js';
import { wordsOf } from '../exchange/pieces.js';
import { PIECE_WORDS } from '../exchange/stored-rows.js';
import type { Share } from '../stage.js';
import { compareRecords, leadOf, recordEnd, rowStart } from './records.js';

/** A share begins by searching one piece of each run, which must be a small part of its work. */
const PIECES_PER_RUN_AND_SHARE = 4;

function compareBounds(a: Int32Array, b: Int32Array): number {
  return compareRecords(a, 0, b, 0);
}

/** Lines up the threads' runs, in input order, and finds keys that cut their records into parts of like size. */
export function gatherRuns(sort: Sort, shares: readonly (readonly Run[])[]): StoredRuns {
  const runs = shares.flat();
  const all = runs.flatMap((run) => run.bounds).sort(compareBounds);
  const spaced = all.filter((_, i) => i % (runs.length * PIECES_PER_RUN_AND_SHARE) === 0);
  const bounds = spaced.filter((bound, i) => i > 0 && compareBounds(spaced[i - 1], bound) < 0);
  return { kind: 'stored-runs', columns: columnsOf(sort), runs, bounds };
}

/** A place in a run. */
class Cursor {
  words: Int32Array;
  start = 0;
  private lead: number;

  constructor(
    private readonly run: Run,
    private readonly rank: number,
    private piece: number,
  ) {
    this.words = wordsOf(run.pieces[piece]);
    this.lead = leadOf(this.words, 0);
  }

  /** At the first record that has reached the bound. Undefined if none has. */
  static from(bound: Int32Array | undefined, run: Run, rank: number): Cursor | undefined {
    const piece = bound ? run.bounds.findLastIndex((first) => compareBounds(first, bound) < 0) : 0;
    const cursor = new Cursor(run, rank, Math.max(0, piece));
    while (bound && !cursor.hasReached(bound)) if (!cursor.advance()) return undefined;
    return cursor;
  }

  hasReached(bound: Int32Array): boolean {
    return compareRecords(bound, 0, this.words, this.start) <= 0;
  }

  /** Of equal records, that of the earlier run comes first, which keeps the sort stable. */
  isBefore(other: Cursor): boolean {
    if (this.lead !== other.lead) return this.lead < other.lead;
    return (compareRecords(this.words, this.start, other.words, other.start) || this.rank - other.rank) < 0;
  }

  /** Gives false at the end of the run. */
  advance(): boolean {
    this.start = recordEnd(this.words, this.start);
    if (this.start === this.words.length) {
      if (++this.piece === this.run.pieces.length) return false;
      this.words = wordsOf(this.run.pieces[this.piece]);
      this.start = 0;
    }
    this.lead = leadOf(this.words, this.start);
    return true;
  }
}

/** Moves the first of a binary heap to its place. That is mostly near the bottom, so it is looked for from there. */
function sink(heap: Cursor[]): void {
  const cursor = heap[0];
  let at = 0;
  for (let child = 1; child < heap.length; child = at * 2 + 1) {
    if (child + 1 < heap.length) child += heap[child + 1].isBefore(heap[child]) ? 1 : 0;
    heap[at] = heap[child];
    at = child;
  }
  for (; at > 0 && cursor.isBefore(heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
  heap[at] = cursor;
}

/** Gives whether there are more. */
function takeRows(heap: Cursor[], end: Int32Array | undefined, rows: WordWriter): boolean {
  while (rows.end < PIECE_WORDS) {
    const first = heap[0];
    if (end && first.hasReached(end)) return false;
    rows.copy(first.words, rowStart(first.words, first.start), recordEnd(first.words, first.start));
    if (!first.advance()) {
      const last = heap.pop() as Cursor;
      if (heap.length === 0) return false;
      heap[0] = last;
    }
    sink(heap);
  }
  return true;
}

/** The encoded rows of some of the parts between the bounds, in order. Each block overwrites the one before. */
export function* mergeRuns({ runs, bounds }: StoredRuns, [from, to]: Share): Generator<Int32Array> {
  const cursors = runs.flatMap((run, rank) => Cursor.from(bounds[from - 1], run, rank) ?? []);
  // A sorted array is a heap.
  const heap = cursors.sort((a, b) => (a.isBefore(b) ? -1 : 1));
  const rows = new WordWriter();
  for (let more = heap.length > 0; more; rows.end = 0) {
    more = takeRows(heap, bounds[to - 1], rows);
    yield rows.written();
  }
}
