// Rows that are handed on as they come. Threads take the units of the input in turn, and none gets far ahead of the
// reader, so memory stays flat however slow that is.

import type { Plan } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';
import { EncodedRows, rowDecoder } from '../exchange/stored-rows.js';
import { type Pipeline, pipelineOf } from '../pipeline.js';
import { RowBatch } from '../row-batch.js';
import type { Misfits, Runtime } from '../runtime.js';
import type { Share } from '../stage.js';
import { addMisfits, type Delegated, delegate, takeMisfits } from './delegate.js';
import { type Division, divide, shareOf, type Units } from './divide.js';

/** One thread's part in a stream: every `threads`th unit. */
export interface StreamTask {
  readonly kind: 'stream';
  readonly plan: Plan;
  readonly thread: number;
  readonly threads: number;
  readonly units: Units;
}

interface Portion {
  readonly words: Int32Array;
  /** Set on the last portion of a unit. */
  readonly misfits?: Misfits;
}

export async function* streamPortions(task: StreamTask, runtime: Runtime): AsyncGenerator<Portion> {
  const { plan, thread, threads, units } = task;
  const rows = new EncodedRows(columnsOf(plan));
  const run = pipelineOf(plan, rows, runtime);
  for (let unit = thread; unit < units.count; unit += threads) {
    for await (const _ of run([shareOf(units, unit)])) if (rows.hasEnough) yield { words: rows.take() };
    yield { words: rows.take(), misfits: takeMisfits(runtime) };
  }
}

async function* ownRows(run: Pipeline, batch: RowBatch, shares?: readonly Share[]): AsyncGenerator<Row[]> {
  for await (const _ of run(shares)) if (batch.rows.length > 0) yield batch.take();
}

async function* rowsInTurn(
  division: Division,
  run: Pipeline,
  batch: RowBatch,
  runtime: Runtime,
): AsyncGenerator<Row[]> {
  const { pipeline: plan, threads, units } = division;
  // The others start only now, as LIMIT or `head` often wants no more than this.
  yield* ownRows(run, batch, [shareOf(units, 0)]);
  const decode = await rowDecoder(columnsOf(plan), runtime);
  const others: Delegated<Portion>[] = [];
  try {
    for (let thread = 1; thread < threads; thread++) {
      others.push(delegate({ kind: 'stream', plan, thread, threads, units }, runtime));
    }
    for (let unit = 1; unit < units.count; unit++) {
      if (unit % threads === 0) yield* ownRows(run, batch, [shareOf(units, unit)]);
      else {
        for await (const { words, misfits } of others[(unit % threads) - 1]) {
          yield decode(words);
          if (misfits === undefined) continue;
          addMisfits(misfits, runtime);
          break;
        }
      }
    }
  } finally {
    for (const other of others) other.close();
  }
}

export async function* streamRows(plan: Plan, runtime: Runtime): AsyncGenerator<Row[]> {
  const division = await divide(plan, (input) => input, runtime);
  const batch = new RowBatch(columnsOf(plan));
  const run = pipelineOf(division.pipeline, batch, runtime);
  yield* division.threads === 1 ? ownRows(run, batch) : rowsInTurn(division, run, batch, runtime);
}
