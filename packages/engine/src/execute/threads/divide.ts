import type { Plan } from '../../plan/plan.js';
import { sizeOf } from '../exchange/pieces.js';
import { withInputRead } from '../origins.js';
import type { Runtime } from '../runtime.js';
import { bytesOfScan } from '../scan/splits.js';
import type { Share } from '../stage.js';
import { chainOf, type Streaming, withOrigin } from '../steps/chain.js';
import { withRightStored } from '../steps/join.js';
import { mustSpill } from '../steps/spilled-join.js';
import { withInputSorted } from '../window/sorted.js';
import { needsAllRows, portableFunctions } from './portable.js';

/** Two numbers of units must fit in one atomic word. */
const MOST_UNITS = 2 ** 14;
const UNITS_PER_THREAD = 4;

/** A pipeline's input, cut into equal units for threads to take. */
export interface Units {
  readonly count: number;
  /** Of the whole input, in the measure of its shares. */
  readonly length: number;
}

export interface Division {
  readonly pipeline: Plan;
  readonly threads: number;
  readonly units: Units;
}

export function shareOf({ count, length }: Units, unit: number): Share {
  return [Math.floor((length * unit) / count), Math.floor((length * (unit + 1)) / count)];
}

function extentOf(origin: Plan): { bytes: number; length: number } {
  switch (origin.kind) {
    case 'scan':
      // One more, so that an empty file at the end starts in some share.
      return { bytes: bytesOfScan(origin), length: bytesOfScan(origin) + 1 };
    case 'stored-groups':
      return { bytes: sizeOf(origin.partitions.flat()), length: origin.partitions.length };
    case 'stored-runs':
      return { bytes: sizeOf(origin.runs.flatMap(({ pieces }) => pieces)), length: origin.bounds.length + 1 };
    case 'window':
      return origin.input.kind === 'stored-runs' ? extentOf(origin.input) : { bytes: 0, length: 1 };
    default:
      return { bytes: 0, length: 1 };
  }
}

/**
 * Does once whatever must come before a pipeline's first row, and says how many threads are worth starting on the rest.
 * `wrap` puts the operator that takes the rows on top, as other threads must be able to run that too.
 */
export async function divide(pipeline: Plan, wrap: (input: Plan) => Plan, runtime: Runtime): Promise<Division> {
  const alone = (plan: Plan): Division => ({ pipeline: plan, threads: 1, units: { count: 1, length: 1 } });
  if (runtime.pool === undefined) return alone(pipeline);
  const { steps: above, origin: bottom } = chainOf(pipeline);
  const read = bottom.kind === 'window' ? await withInputSorted(bottom, runtime) : await withInputRead(bottom, runtime);
  const { steps, origin } = chainOf(withOrigin(above, read));
  const { bytes, length } = extentOf(origin);
  const { threads: most, bytesPerThread } = runtime.resources;
  const threads = Math.min(most, length, Math.floor(bytes / bytesPerThread));
  if (threads < 2) return alone(withOrigin(steps, origin));

  const ready: Streaming[] = [];
  for (const step of steps) ready.push(step.kind === 'join' ? await withRightStored(step, runtime) : step);
  const plan = withOrigin(ready, origin);
  if (portableFunctions(wrap(plan), runtime) === undefined) return alone(plan);
  for (const step of ready) {
    if ((step.kind === 'join' && mustSpill(step, runtime)) || (await needsAllRows(step, runtime))) return alone(plan);
  }
  const count = Math.min(MOST_UNITS, length, Math.floor((bytes / bytesPerThread) * UNITS_PER_THREAD));
  return { pipeline: plan, threads, units: { count, length } };
}
