import type { Profile } from './profile.js';
import type { Runtime } from './runtime.js';
import { collect } from './threads/collect.js';
import { streamRows } from './threads/stream.js';

type Surroundings = Pick<
  Runtime,
  'context' | 'findFunction' | 'addedFiles' | 'resources' | 'store' | 'pool' | 'meter' | 'readText'
>;

export function createRuntime(surroundings: Surroundings, profile?: Profile): Runtime {
  const runtime: Runtime = {
    ...surroundings,
    instances: new Map(),
    misfits: { count: 0 },
    execute: (plan) => runtime.timed(plan, streamRows(plan, runtime)),
    collect: (kind, operator) => collect(kind, operator, runtime),
    counterOf: profile && ((plan) => profile.of(plan)),
    timed: (plan, run) => profile?.time(plan, run) ?? run,
  };
  return runtime;
}
