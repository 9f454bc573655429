import type { Expand, Filter, Join, Lateral, Plan, Project } from '../../plan/plan.js';

/** An operator that handles rows one at a time. A join does so for its left side. */
export type Streaming = Filter | Project | Expand | Lateral | Join;

const STREAMING: ReadonlySet<Plan['kind']> = new Set(['filter', 'project', 'expand', 'lateral', 'join']);

function isStreaming(plan: Plan): plan is Streaming {
  return STREAMING.has(plan.kind);
}

/** The streaming operators at the top of a plan, from the bottom up, and the operator whose rows they take. */
export function chainOf(plan: Plan): { steps: Streaming[]; origin: Exclude<Plan, Streaming> } {
  const steps: Streaming[] = [];
  let origin = plan;
  for (; isStreaming(origin); origin = origin.kind === 'join' ? origin.left : origin.input) steps.unshift(origin);
  return { steps, origin };
}

export function withOrigin(steps: readonly Streaming[], origin: Plan): Plan {
  let plan = origin;
  for (const step of steps) plan = step.kind === 'join' ? { ...step, left: plan } : { ...step, input: plan };
  return plan;
}
