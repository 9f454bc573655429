// Rows that are handed on as they come. Threads take the units of the input in turn, and none gets far ahead of the
// reader, so memory stays flat however slow that is.

import type { Plan } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';
import { EncodedRows, rowDecoder } from '../exchange/stored-rows.js';
import { type LineFormat, Lines } from '../lines/lines.js';
import { type Pipeline, pipelineOf } from '../pipeline.js';
import { RowBatch } from '../row-batch.js';
import type { Misfits, Runtime } from '../runtime.js';
import type { Batcher, Share } from '../stage.js';
import { addMisfits, type Delegated, delegate, takeMisfits } from './delegate.js';
import { type Division, divide, shareOf, type Units } from './divide.js';

/** One thread's part in a stream: every `threads`th unit. */
export interface StreamTask {
  readonly kind: 'stream';
  readonly plan: Plan;
  readonly thread: number;
  readonly threads: number;
  readonly units: Units;
  /** Without one, it gives encoded rows. */
  readonly format?: LineFormat;
}

interface Portion<Batch = Int32Array | Uint8Array> {
  readonly batch: Batch;
  /** Set on the last portion of a unit. */
  readonly misfits?: Misfits;
}

export async function* streamPortions(task: StreamTask, runtime: Runtime): AsyncGenerator<Portion> {
  const { plan, thread, threads, units, format } = task;
  const batcher = format ? new Lines(columnsOf(plan), format) : new EncodedRows(columnsOf(plan));
  const run = pipelineOf(plan, batcher, runtime);
  for (let unit = thread; unit < units.count; unit += threads) {
    for await (const _ of run([shareOf(units, unit)])) if (batcher.hasEnough) yield { batch: batcher.take() };
    yield { batch: batcher.take(), misfits: takeMisfits(runtime) };
  }
}

/** How this thread makes its batches, and what it makes of the others' portions. */
interface Output<Batch, Sent> {
  readonly batcher: Batcher<Batch>;
  readonly format?: LineFormat;
  receiver(): Promise<(sent: Sent) => Batch>;
}

async function* inTurn<Batch, Sent>(
  { pipeline: plan, threads, units }: Division,
  own: (shares: readonly Share[]) => AsyncIterable<Batch>,
  { format, receiver }: Output<Batch, Sent>,
  runtime: Runtime,
): AsyncGenerator<Batch> {
  // The others start only after this, as LIMIT or `head` often wants no more.
  yield* own([shareOf(units, 0)]);
  const receive = await receiver();
  const others: Delegated<Portion<Sent>>[] = [];
  try {
    for (let thread = 1; thread < threads; thread++) {
      others.push(delegate({ kind: 'stream', plan, thread, threads, units, format }, runtime));
    }
    for (let unit = 1; unit < units.count; unit++) {
      if (unit % threads === 0) yield* own([shareOf(units, unit)]);
      else {
        for await (const { batch, misfits } of others[(unit % threads) - 1]) {
          yield receive(batch);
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

async function* stream<Batch extends ArrayLike<unknown>, Sent>(
  plan: Plan,
  output: Output<Batch, Sent>,
  runtime: Runtime,
): AsyncGenerator<Batch> {
  const division = await divide(plan, (input) => input, runtime);
  const run: Pipeline = pipelineOf(division.pipeline, output.batcher, runtime);
  async function* own(shares?: readonly Share[]): AsyncGenerator<Batch> {
    for await (const _ of run(shares)) yield output.batcher.take();
  }
  for await (const batch of division.threads === 1 ? own() : inTurn(division, own, output, runtime)) {
    if (batch.length > 0) yield batch;
  }
}

export function streamRows(plan: Plan, runtime: Runtime): AsyncGenerator<Row[]> {
  const columns = columnsOf(plan);
  return stream(plan, { batcher: new RowBatch(columns), receiver: () => rowDecoder(columns, runtime) }, runtime);
}

export function streamLines(plan: Plan, format: LineFormat, runtime: Runtime): AsyncGenerator<Uint8Array> {
  const receiver = async () => (lines: Uint8Array) => lines;
  return stream(plan, { batcher: new Lines(columnsOf(plan), format), format, receiver }, runtime);
}
