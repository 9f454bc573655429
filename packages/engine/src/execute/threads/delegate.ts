import { MessageChannel } from 'node:worker_threads';
import { packPlan } from '../../plan/packed.js';
import type { Plan } from '../../plan/plan.js';
import type { Misfits, Runtime } from '../runtime.js';
import { fromFailure, type Reply, type Request, type Task } from './messages.js';
import type { Pool } from './pool.js';
import { portableFunctions } from './portable.js';

/** What a task on another thread gives. A loop that breaks off leaves the rest for the next loop. */
export interface Delegated<Item> extends AsyncIterable<Item> {
  close(): void;
}

/** Starts a task on its thread. */
export function delegate<Item>({ plan, ...task }: Task & { readonly plan: Plan }, runtime: Runtime): Delegated<Item> {
  const { port1: port, port2: theirs } = new MessageChannel();
  const thread = (runtime.pool as Pool).thread(task.thread);
  const request: Request = {
    task,
    plan: packPlan(plan),
    functions: portableFunctions(plan, runtime) ?? new Map(),
    resources: runtime.resources,
    spillFile: thread.spillFile,
    counts: runtime.meter?.counts,
    port: theirs,
  };
  thread.worker.postMessage(request, [theirs]);

  async function next(): Promise<IteratorResult<Item>> {
    const reply = await thread.receive<Reply>(port);
    for (const notice of reply.notices) runtime.context.notice(notice);
    if ('failure' in reply) throw fromFailure(reply.failure);
    port.postMessage('taken');
    return reply.step as IteratorResult<Item>;
  }

  return { [Symbol.asyncIterator]: () => ({ next }), close: () => port.close() };
}

// A thread's misfits count only when its rows' turn comes, so that "the first" is the first in the input.

export function takeMisfits({ misfits }: Runtime): Misfits {
  const taken = { ...misfits };
  Object.assign(misfits, { count: 0, first: undefined });
  return taken;
}

export function addMisfits({ count, first }: Misfits, { misfits }: Runtime): void {
  misfits.count += count;
  misfits.first ??= first;
}
