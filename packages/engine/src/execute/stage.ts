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

/** An operator that handles rows one at a time. */
export interface Step {
  emit(loop: Loop, next: Next): void;
  /** Whether one row can become many. */
  readonly multiplies?: boolean;
  /** Rows to give after the last input, such as those that a right join found no match for. */
  remainder?(): Batches;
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

export async function* rowFeeds(columns: readonly Column[], batches: Batches): AsyncGenerator<Feed> {
  const source: Source = (loop, next) => emitRowLoop(columns, 'input', loop, next);
  for await (const input of batches) yield { source, input };
}
