import type { CallContext } from '@skep/core';
import type { Environment } from '../bind/environment.js';
import type { Split } from '../formats/data-file.js';
import type { TextChunk } from '../formats/text/chunks.js';
import type { Invocation } from '../plan/expression.js';
import type { Plan } from '../plan/plan.js';
import type { Batches } from '../rows.js';
import type { PieceStore } from './exchange/pieces.js';
import type { Meter } from './meter.js';
import type { Resources } from './resources.js';
import type { CollectorKind, OperatorOf, ResultOf } from './threads/collectors.js';
import type { Pool } from './threads/pool.js';

/** What compiling an expression needs. */
export interface Functions {
  readonly context: CallContext;
  findFunction(name: string): ReturnType<Environment['findFunction']>;
  /** What each call's set-up made. A pipeline is compiled once for each kind of input, but set up only once. */
  readonly instances?: Map<Invocation, unknown>;
}

/** Fields that could not be read as their columns' types. */
export interface Misfits {
  count: number;
  first?: string;
}

/** What running a plan on one thread needs. */
export interface Runtime extends Functions {
  readonly addedFiles: Environment['addedFiles'];
  readonly resources: Resources;
  readonly store: PieceStore;
  readonly misfits: Misfits;
  /** The other threads. Absent on those threads themselves. */
  readonly pool?: Pool;
  /** Where delimited text comes from, if not from files: on a cluster, it is piped in. */
  readonly readText?: (split: Split) => AsyncIterable<TextChunk>;
  /** The rows of a plan. Operators run their inputs through this, and so need not know one another. */
  execute(plan: Plan): Batches;
  /** Runs all of an operator's input into a collector. It gives a result for each range of the input, in order. */
  collect<Kind extends CollectorKind>(kind: Kind, operator: OperatorOf<Kind>): Promise<ResultOf<Kind>[]>;
  /** Present if the query's progress is wanted. */
  readonly meter?: Meter;
  /** Under EXPLAIN ANALYZE, notes the time that a plan's run takes. */
  timed<Item>(plan: Plan, run: AsyncIterable<Item>): AsyncIterable<Item>;
  /** Under EXPLAIN ANALYZE, where an operator counts its rows. */
  counterOf?(plan: Plan): { rows: number };
}

/** How many rows an operator gathers before it hands them on. */
export const BATCH_ROWS = 2048;
