import type { Awaitable } from '@skep/core';
import type { Runtime } from '../runtime.js';
import type { Step } from '../stage.js';
import type { Streaming } from './chain.js';
import { expandStep } from './expand.js';
import { filterStep } from './filter.js';
import { joinStep } from './join.js';
import { lateralStep } from './lateral.js';
import { projectStep } from './project.js';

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
