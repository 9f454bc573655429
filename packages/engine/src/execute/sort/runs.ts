// The first half of a sort, which each thread does for its share of the input.

import type { Run, Sort } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Loop } from '../compile/loop.js';
import { WordWriter } from '../encoding/words.js';
import { emitEncodeRow, PieceWriter } from '../exchange/stored-rows.js';
import { BATCH_ROWS, type Runtime } from '../runtime.js';
import type { Collector } from '../stage.js';
import { keyWriter } from './key-writer.js';
import { boundOf, compareRecords, HEADER_WORDS, recordEnd, sortRecords } from './records.js';

/** The first runs fit the processor's cache. Later ones are longer, or the merge would have too many to hold open. */
const FIRST_RUN_WORDS = 2 ** 20;
const RUNS_PER_DOUBLING = 32;

export class RunMaker implements Collector<Run[]> {
  readonly writer = new WordWriter();
  private readonly starts = new WordWriter();
  private readonly runs: Run[] = [];
  private start = 0;
  /** Once `top` records are known, the last of them: one that does not beat it is dropped before its row is made. */
  private cutoff: Int32Array | undefined;
  private readonly top: number;
  private runWords: number;

  constructor(
    private readonly plan: Sort,
    private readonly runtime: Runtime,
  ) {
    this.top = plan.top ?? Number.POSITIVE_INFINITY;
    this.runWords = this.allowed(FIRST_RUN_WORDS);
  }

  emit(loop: Loop): void {
    const { keys, input, groupKeys = keys.length } = this.plan;
    const [self, writer] = [loop.ref(this), loop.ref(this.writer)];
    const values = loop.values(keys.map(({ value }) => value));
    loop.line(`${self}.begin();`);
    for (const [i, key] of keys.entries()) {
      loop.line(`${loop.ref(keyWriter(key.value.type, key))}(${writer}, ${values[i]});`);
      if (i + 1 === groupKeys) loop.line(`${self}.endGroupKey();`);
    }
    loop.block(`if (${self}.endKey())`, () => {
      emitEncodeRow(writer, columnsOf(input), loop);
      loop.line(`${self}.endRow();`);
    });
  }

  begin(): void {
    this.start = this.writer.end;
    this.writer.reserve(HEADER_WORDS);
    this.writer.end += HEADER_WORDS;
    this.endGroupKey();
  }

  endGroupKey(): void {
    const { writer, start } = this;
    writer.words[start + 2] = writer.end - start - HEADER_WORDS;
  }

  /** Whether the row is wanted. */
  endKey(): boolean {
    const { writer, start, cutoff } = this;
    writer.words[start] = writer.end - start - HEADER_WORDS;
    if (cutoff === undefined || compareRecords(writer.words, start, cutoff, 0) < 0) return true;
    writer.end = start;
    return false;
  }

  endRow(): void {
    const { writer, start, starts } = this;
    writer.words[start + 1] = writer.end - start;
    starts.word(start);
    if (writer.end >= this.runWords) this.endRun();
    else if (starts.end >= this.top * 2 + BATCH_ROWS) this.keepBest();
  }

  take(): Run[] {
    if (this.starts.end > 0) this.endRun();
    // The next rows may come earlier in the input, and so win a tie.
    this.cutoff = undefined;
    return this.runs.splice(0);
  }

  /** Takes out the starts of the wanted records, in order. */
  private takeSorted(): Int32Array {
    const { words } = this.writer;
    const starts = this.starts.written().slice();
    sortRecords(words, starts);
    const last = starts[this.top - 1];
    if (last !== undefined) this.cutoff = words.slice(last, recordEnd(words, last));
    this.starts.end = 0;
    return starts.subarray(0, Math.min(starts.length, this.top));
  }

  private keepBest(): void {
    const { writer } = this;
    const [best, words] = [this.takeSorted(), writer.written().slice()];
    writer.end = 0;
    for (const start of best) {
      this.starts.word(writer.end);
      writer.copy(words, start, recordEnd(words, start));
    }
  }

  private endRun(): void {
    const { words } = this.writer;
    const run = new PieceWriter(this.runtime.store);
    const bounds: Int32Array[] = [];
    for (const start of this.takeSorted()) {
      if (run.writer.end === 0) bounds.push(boundOf(words, start));
      run.writer.copy(words, start, recordEnd(words, start));
      run.endRow();
    }
    if (bounds.length > 0) this.runs.push({ pieces: run.take(), bounds });
    if (this.runs.length % RUNS_PER_DOUBLING === 0) this.runWords = this.allowed(this.runWords * 2);
    this.writer.end = 0;
  }

  private allowed(words: number): number {
    return Math.min(words, this.runtime.resources.memory / 16);
  }
}
