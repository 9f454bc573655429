import type { Expression } from '../../plan/expression.js';
import { conjuncts } from '../../plan/expression-tools.js';
import type { Filter } from '../../plan/plan.js';
import type { Loop } from '../compile/loop.js';
import type { Next, Step } from '../stage.js';

/** Goes on only if every condition is TRUE. As in SQL, NULL drops a row just as FALSE does. */
export function emitIfAll(conditions: readonly Expression[], loop: Loop, next: Next): void {
  loop.section((exit) => {
    for (const condition of conditions) loop.line(`if (${loop.value(condition)} !== true) ${exit}`);
    next();
  });
}

export function filterStep({ predicate }: Filter): Step {
  return { emit: (loop, next) => emitIfAll(conjuncts(predicate), loop, next) };
}
