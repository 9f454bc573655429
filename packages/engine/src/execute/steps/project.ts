import type { Project } from '../../plan/plan.js';
import type { Step } from '../stage.js';

export function projectStep({ assignments }: Project): Step {
  return {
    emit(loop, next) {
      for (const { column, value } of assignments) {
        // A column that is only renamed stays unread until something uses it.
        if (value.kind === 'column') loop.alias(column, value);
        else loop.assign(column, value);
      }
      next();
    },
  };
}
