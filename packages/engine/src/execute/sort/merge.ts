import { WordWriter } from '../encoding/words.js';
import { wordsOf } from '../exchange/pieces.js';
import { PIECE_WORDS } from '../exchange/stored-rows.js';
import { compareRecords, recordEnd, rowStart } from './records.js';
import type { Run } from './runs.js';

/** A place in a run. */
class Cursor {
  words: Int32Array;
  start = 0;
  private piece = 0;

  constructor(
    private readonly run: Run,
    private readonly rank: number,
  ) {
    this.words = wordsOf(run[0]);
  }

  /** Of equal records, that of the earlier run comes first, which keeps the sort stable. */
  isBefore(other: Cursor): boolean {
    return (compareRecords(this.words, this.start, other.words, other.start) || this.rank - other.rank) < 0;
  }

  /** Gives false at the end of the run. */
  advance(): boolean {
    this.start = recordEnd(this.words, this.start);
    if (this.start < this.words.length) return true;
    if (++this.piece === this.run.length) return false;
    this.words = wordsOf(this.run[this.piece]);
    this.start = 0;
    return true;
  }
}

/** Moves the first of a binary heap down to its place. */
function sink(heap: Cursor[]): void {
  const cursor = heap[0];
  let at = 0;
  for (let child = 1; child < heap.length; child = at * 2 + 1) {
    if (child + 1 < heap.length && heap[child + 1].isBefore(heap[child])) child++;
    if (!heap[child].isBefore(cursor)) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = cursor;
}

function takeRows(heap: Cursor[], rows: WordWriter): void {
  while (heap.length > 0 && rows.end < PIECE_WORDS) {
    const first = heap[0];
    rows.copy(first.words, rowStart(first.words, first.start), recordEnd(first.words, first.start));
    if (!first.advance()) {
      const last = heap.pop() as Cursor;
      if (heap.length === 0) return;
      heap[0] = last;
    }
    sink(heap);
  }
}

/** The encoded rows of all runs, in order. Each block overwrites the one before. */
export function* mergeRuns(runs: readonly Run[]): Generator<Int32Array> {
  const cursors = runs.filter((run) => run.length > 0).map((run, rank) => new Cursor(run, rank));
  // A sorted array is a heap.
  const heap = cursors.sort((a, b) => (a.isBefore(b) ? -1 : 1));
  const rows = new WordWriter();
  while (heap.length > 0) {
    rows.end = 0;
    takeRows(heap, rows);
    yield rows.written();
  }
}
