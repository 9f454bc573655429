import type { Plan } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import type { Row } from '../rows.js';
import { runPipeline } from './pipeline.js';
import type { Profile } from './profile.js';
import type { Runtime } from './runtime.js';
import { shareOut } from './threads/shares.js';

type Surroundings = Pick<Runtime, 'context' | 'findFunction' | 'addedFiles' | 'resources' | 'store' | 'pool'>;

/** This thread streams the first share, while the others store theirs until it is their turn. */
async function* rowsOnThreads(plan: Plan, runtime: Runtime): AsyncGenerator<Row[]> {
  const columns = columnsOf(plan);
  const { own, others } = await shareOut('rows', plan, (input) => input, runtime);
  yield* runPipeline(own, { columns }, runtime);
  for await (const pieces of others())
    yield* runPipeline({ kind: 'stored-rows', columns, pieces }, { columns }, runtime);
}

export function createRuntime(surroundings: Surroundings, profile?: Profile): Runtime {
  const timed = (plan: Plan, batches: AsyncIterable<Row[]>): AsyncIterable<Row[]> =>
    profile?.time(plan, batches) ?? batches;
  const runtime: Runtime = {
    ...surroundings,
    instances: new Map(),
    misfits: { count: 0 },
    execute: (plan, { mayStopEarly } = {}) =>
      timed(
        plan,
        mayStopEarly ? runPipeline(plan, { columns: columnsOf(plan) }, runtime) : rowsOnThreads(plan, runtime),
      ),
    feed: (plan, emit) => timed(plan, runPipeline(plan, { emit }, runtime)),
    counterOf: profile && ((plan) => profile.of(plan)),
  };
  return runtime;
}
