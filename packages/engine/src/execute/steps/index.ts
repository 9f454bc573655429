import type { Awaitable } from '@skep/core';
import type { Expand, Filter, Join, Lateral, Plan, Project } from '../../plan/plan.js';
import type { Runtime } from '../runtime.js';
import type { Step } from '../stage.js';
import { expandStep } from './expand.js';
import { filterStep } from './filter.js';
import { joinStep } from './join.js';
import { lateralStep } from './lateral.js';
import { projectStep } from './project.js';

export type Streaming = Filter | Project | Expand | Lateral | Join;

const STREAMING: ReadonlySet<Plan['kind']> = new Set(['filter', 'project', 'expand', 'lateral', 'join']);

export function isStreaming(plan: Plan): plan is Streaming {
  return STREAMING.has(plan.kind);
}

export function prepareStep(plan: Streaming, runtime: Runtime): Awaitable<Step> {
  switch (plan.kind) {
    case 'filter':
      return filterStep(plan);
    case 'project':
      return projectStep(plan);
    case 'expand':
      return expandStep(plan);
    case 'lateral':
      return lateralStep(plan, runtime);
    case 'join':
      return joinStep(plan, runtime);
  }
}
