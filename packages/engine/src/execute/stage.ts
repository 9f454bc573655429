import type { Column } from '../plan/expression.js';
import type { Batches } from '../rows.js';
import type { Code, Loop } from './compile/loop.js';

/** Emits the rest of the pipeline, which sees the columns that have been defined so far. */
export type Next = () => void;

/** Emits a loop over the rows of `input`. */
export type Source = (loop: Loop, next: Next) => void;

/** A piece of input, with the source that can read it. */
export interface Feed {
  readonly source: Source;
  readonly input: unknown;
}

/** A range of a pipeline's input: of the bytes of a scan's files taken end to end, or of the parts of what is stored. */
export type Share = readonly [start: number, end: number];

export const WHOLE: Share = [0, Number.POSITIVE_INFINITY];

/** The operator at the start of a pipeline. One that cannot be cut is only ever asked for the whole. */
export type Origin = (share: Share) => AsyncIterable<Feed>;

/** An operator that handles rows one at a time. */
export interface Step {
  emit(loop: Loop, next: Next): void;
  /** Whether one row can become many. */
  readonly multiplies?: boolean;
  /** Rows to give after the last input, such as those that a right join found no match for. */
  remainder?(): Batches;
}

/** Where a pipeline's rows end up. */
export interface Sink {
  emit(loop: Loop): void;
  /** Whether it should be emptied before it takes more. Absent for one that never needs to be. */
  readonly hasEnough?: boolean;
}

/** A sink that makes something of the rows, which can go to another thread. */
export interface Collector<Result> extends Sink {
  /** Called after each piece of input. */
  checkMemory?(): void;
  /** What it has made of the rows since the last call. */
  take(): Result;
}

/** A collector that is emptied as the rows come. */
export interface Batcher<Batch> extends Collector<Batch> {
  readonly hasEnough: boolean;
}

/** Takes columns from an array, each when it is first used. */
export function provideFromRow(columns: readonly Column[], row: Code, loop: Loop): void {
  for (const [i, column] of columns.entries()) loop.provide(column, () => loop.variable(`${row}[${i}]`));
}

export function emitRowLoop(columns: readonly Column[], rows: Code, loop: Loop, next: Next): void {
  const index = loop.name();
  loop.block(`for (let ${index} = 0; ${index} < ${rows}.length; ${index}++)`, () => {
    provideFromRow(columns, loop.variable(`${rows}[${index}]`), loop);
    next();
  });
}

/** Makes feeds of batches of rows, all with the same source. */
export function rowFeeder(columns: readonly Column[]): (batches: Batches) => AsyncGenerator<Feed> {
  const source: Source = (loop, next) => emitRowLoop(columns, 'input', loop, next);
  return async function* feeds(batches) {
    for await (const input of batches) yield { source, input };
  };
}
