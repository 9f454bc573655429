import { SkepError } from '../errors.js';
import type { Script } from '../plan/plan.js';
import type { Batches } from '../rows.js';
import type { Runtime } from './runtime.js';

export function scriptRows(plan: Script, _runtime: Runtime): Batches {
  throw new SkepError('TRANSFORM is not supported.', plan.at);
}
