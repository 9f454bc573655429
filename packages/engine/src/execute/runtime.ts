import type { CallContext } from '@skep/core';
import type { Environment } from '../bind/environment.js';
import type { Invocation } from '../plan/expression.js';
import type { Plan } from '../plan/plan.js';
import type { Batches } from '../rows.js';
import type { Loop } from './compile/loop.js';

/** What compiling an expression needs. */
export interface Functions {
  readonly context: CallContext;
  findFunction(name: string): ReturnType<Environment['findFunction']>;
  /** What each call's set-up made. A pipeline is compiled once for each kind of input, but set up only once. */
  readonly instances?: Map<Invocation, unknown>;
}

/** What running a plan needs. */
export interface Runtime extends Functions {
  readonly addedFiles: Environment['addedFiles'];
  /** The rows of a plan. Operators run their inputs through this, and so need not know one another. */
  execute(plan: Plan): Batches;
  /** Runs a plan's rows into generated code. It pauses after each piece of input. */
  feed(plan: Plan, emit: (loop: Loop) => void): AsyncIterable<unknown>;
  /** Counts a field that could not be read as its column's type. */
  misfit(describe: () => string): void;
  /** Under EXPLAIN ANALYZE, where an operator counts its rows. */
  counterOf?(plan: Plan): { rows: number };
}

/** How many rows an operator gathers before it hands them on. */
export const BATCH_ROWS = 2048;
