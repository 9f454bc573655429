// Threads take contiguous ranges of a pipeline's input, and their results are put together in the order of the ranges.
// So a query gives the same rows, in the same order, with any number of them.

import type { Plan } from '../../plan/plan.js';
import { pipelineOf } from '../pipeline.js';
import type { Misfits, Runtime } from '../runtime.js';
import type { Share } from '../stage.js';
import { COLLECTORS, type CollectorKind, type OperatorOf, type ResultOf } from './collectors.js';
import { addMisfits, delegate, takeMisfits } from './delegate.js';
import { divide, shareOf, type Units } from './divide.js';
import { Ranges } from './ranges.js';

/** One thread's part in filling a collector. */
export interface CollectTask<Kind extends CollectorKind = CollectorKind> {
  readonly kind: Kind;
  /** The collector's operator or, for one that has none, its input. */
  readonly plan: Plan;
  readonly thread: number;
  readonly units: Units;
  readonly ranges: Int32Array;
}

/** What came of one range of units. */
interface Part<Result> {
  readonly first: number;
  readonly result: Result;
  readonly misfits: Misfits;
}

async function prepare<Kind extends CollectorKind>(
  kind: Kind,
  operator: OperatorOf<Kind>,
  runtime: Runtime,
): Promise<(shares?: Iterable<Share>) => Promise<ResultOf<Kind>>> {
  const collector = await COLLECTORS[kind](operator, runtime);
  const run = pipelineOf(operator.input, collector, runtime);
  return async (shares) => {
    for await (const _ of runtime.timed(operator.input, run(shares))) collector.checkMemory?.();
    return collector.take();
  };
}

export async function* collectParts<Kind extends CollectorKind>(
  { kind, plan, thread, units, ranges: cells }: CollectTask<Kind>,
  runtime: Runtime,
): AsyncGenerator<Part<ResultOf<Kind>>> {
  const run = await prepare(kind, (kind === 'store' ? { input: plan } : plan) as OperatorOf<Kind>, runtime);
  const ranges = new Ranges(cells);
  function* shares(): Generator<Share> {
    for (const unit of ranges.units(thread)) yield shareOf(units, unit);
  }
  do {
    const first = ranges.first(thread);
    yield { first, result: await run(shares()), misfits: takeMisfits(runtime) };
  } while (ranges.steal(thread));
}

/** Runs all of an operator's input into its collector, on as many threads as pay. The results are in input order. */
export async function collect<Kind extends CollectorKind>(
  kind: Kind,
  operator: OperatorOf<Kind>,
  runtime: Runtime,
): Promise<ResultOf<Kind>[]> {
  const wrap = (input: Plan): Plan => (kind === 'store' ? input : ({ ...operator, input } as Plan));
  const { pipeline, threads, units } = await divide(operator.input, wrap, runtime);
  if (threads === 1) return [await (await prepare(kind, { ...operator, input: pipeline }, runtime))()];

  const task = { kind, plan: wrap(pipeline), units, ranges: Ranges.even(units.count, threads).cells };
  const earlier = takeMisfits(runtime);
  const others = Array.from({ length: threads - 1 }, (_, i) =>
    delegate<Part<ResultOf<Kind>>>({ ...task, thread: i + 1 }, runtime),
  );
  const parts: Part<ResultOf<Kind>>[] = [];
  try {
    for (const source of [collectParts({ ...task, thread: 0 }, runtime), ...others]) {
      for await (const part of source) parts.push(part);
    }
  } finally {
    for (const other of others) other.close();
  }
  parts.sort((a, b) => a.first - b.first);
  for (const misfits of [earlier, ...parts.map((part) => part.misfits)]) addMisfits(misfits, runtime);
  return parts.map(({ result }) => result);
}
