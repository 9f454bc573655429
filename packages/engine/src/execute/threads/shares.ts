// Threads take contiguous shares of a pipeline's input, and their results are put together in that order. So a query
// gives the same rows, in the same order, with any number of them.

import { pack } from '@skep/core';
import type { Aggregate, Plan, Sort, StoredGroups } from '../../plan/plan.js';
import { operatorsOf } from '../../plan/plan-tools.js';
import { gatherGroups } from '../aggregate/merge.js';
import { buffersOf } from '../exchange/pieces.js';
import type { Runtime } from '../runtime.js';
import { bytesOfScan } from '../scan/splits.js';
import { chainOf, withOrigin } from '../steps/chain.js';
import { fromFailure, mapValues, type Request } from './messages.js';
import type { Pool } from './pool.js';
import { needsAllRows, portableFunctions } from './portable.js';
import { TASKS, type TaskKind, type TaskResults } from './tasks.js';

/** Cuts a scan by bytes, and partial groups by partition. */
function cut(origin: Plan, { resources }: Runtime): Plan[] {
  const ranges = (bytes: number, total: number): [number, number][] => {
    const count = Math.max(1, Math.min(resources.threads, total, Math.floor(bytes / resources.bytesPerThread)));
    return Array.from({ length: count }, (_, i) => [
      Math.floor((total * i) / count),
      Math.floor((total * (i + 1)) / count),
    ]);
  };
  if (origin.kind === 'scan') {
    const bytes = bytesOfScan(origin);
    return ranges(bytes, bytes + 1).map((share) => ({ ...origin, share }));
  }
  if (origin.kind !== 'stored-groups') return [origin];
  const bytes = origin.partitions.flat().reduce((sum, { byteLength }) => sum + byteLength, 0);
  return ranges(bytes, origin.partitions.length).map((range) => ({
    ...origin,
    partitions: origin.partitions.slice(...range),
  }));
}

async function delegate<Kind extends TaskKind>(
  thread: number,
  task: Omit<Request, 'resources'>,
  runtime: Runtime,
): Promise<() => TaskResults[Kind]> {
  const stored = operatorsOf(task.plan).flatMap((operator) =>
    operator.kind === 'stored-groups' ? operator.partitions.flat() : [],
  );
  const request = { ...task, plan: mapValues(task.plan, pack), resources: runtime.resources };
  const reply = await (runtime.pool as Pool).ask(thread, request, buffersOf(stored));
  // What a thread has to report counts only when its turn comes, so that "the first" is the first in the input.
  return () => {
    for (const notice of reply.notices) runtime.context.notice(notice);
    if ('failure' in reply) throw fromFailure(reply.failure);
    runtime.misfits.count += reply.misfits.count;
    runtime.misfits.first ??= reply.misfits.first;
    return reply.result as TaskResults[Kind];
  };
}

export interface Shares<Result> {
  /** The first share, which this thread runs. */
  readonly own: Plan;
  others(): AsyncIterable<Result>;
}

/** Starts other threads on all but the first share of a pipeline. `wrap` puts the task's own operator on top. */
export async function shareOut<Kind extends TaskKind>(
  kind: Kind,
  pipeline: Plan,
  wrap: (input: Plan) => Plan,
  runtime: Runtime,
): Promise<Shares<TaskResults[Kind]>> {
  const { steps, origin } = chainOf(pipeline);
  const shareable = runtime.pool !== undefined && (origin.kind === 'scan' || origin.kind === 'aggregate');
  const [first, ...rest] = shareable ? await dividePipeline(steps, origin, wrap, runtime) : [wrap(pipeline)];
  const replies = rest.map((plan, i) =>
    delegate<Kind>(i, { kind, plan, functions: portableFunctions(plan, runtime) ?? new Map() }, runtime),
  );
  // If this thread fails first, nobody waits for them.
  for (const reply of replies) reply.catch(() => undefined);
  return {
    own: first,
    async *others() {
      for (const reply of replies) yield (await reply)();
    },
  };
}

async function dividePipeline(
  steps: ReturnType<typeof chainOf>['steps'],
  origin: Plan,
  wrap: (input: Plan) => Plan,
  runtime: Runtime,
): Promise<Plan[]> {
  const source = origin.kind === 'aggregate' ? await readGroups(origin, runtime) : origin;
  const whole = wrap(withOrigin(steps, source));
  const shares = cut(source, runtime);
  if (shares.length === 1 || portableFunctions(whole, runtime) === undefined) return [whole];
  for (const step of steps) if (await needsAllRows(step, runtime)) return [whole];
  return shares.map((share) => wrap(withOrigin(steps, share)));
}

/** Runs the first half of an aggregate or a sort on as many threads as pay, and gives their results in input order. */
export async function onThreads<Kind extends 'aggregate' | 'sort'>(
  plan: (Aggregate | Sort) & { readonly kind: Kind },
  runtime: Runtime,
): Promise<TaskResults[Kind][]> {
  const { own, others } = await shareOut<Kind>(
    plan.kind,
    plan.input,
    (input) => ({ ...(plan as Aggregate | Sort), input }),
    runtime,
  );
  const results = [await TASKS[plan.kind as Kind](own, runtime)];
  for await (const result of others()) results.push(result);
  return results;
}

export async function readGroups(plan: Aggregate, runtime: Runtime): Promise<StoredGroups> {
  return gatherGroups(plan, await onThreads<'aggregate'>(plan, runtime), runtime);
}
