import type { RowGenerator } from '@skep/core';
import type { Invocation } from '../../plan/expression.js';
import { nodesOf } from '../../plan/expression-tools.js';
import type { Plan } from '../../plan/plan.js';
import { expressionsOf, operatorsOf } from '../../plan/plan-tools.js';
import { CallSite } from '../call-site.js';
import type { Functions, Runtime } from '../runtime.js';
import { keepsUnmatched } from '../steps/join.js';
import type { Request } from './messages.js';

export function invocationsOf(operator: Plan): Invocation[] {
  const calls = nodesOf(expressionsOf(operator)).filter((node) => node.kind === 'call');
  if (operator.kind === 'lateral') return [...calls, operator.call];
  return 'calls' in operator ? [...calls, ...operator.calls.filter(({ own }) => !own)] : calls;
}

/**
 * Where other threads find a plan's functions. Undefined if they must not run it: for a closure, for a function that
 * would not give every thread the same answers, or for a script, whose side effects would be repeated.
 */
export function portableFunctions(plan: Plan, runtime: Runtime): Request['functions'] | undefined {
  const operators = operatorsOf(plan);
  if (operators.some(({ kind }) => kind === 'script')) return undefined;
  const functions = new Map();
  for (const { name } of operators.flatMap(invocationsOf)) {
    const found = runtime.findFunction(name);
    if (
      found === undefined ||
      !('definition' in found) ||
      found.origin === undefined ||
      !found.definition.deterministic
    )
      return undefined;
    functions.set(name, { origin: found.origin, foreign: found.foreign });
  }
  return functions;
}

/** Whether a step has rows to add once it has seen all of its input. */
export async function needsAllRows(step: Plan, runtime: Functions): Promise<boolean> {
  if (step.kind === 'join') return keepsUnmatched(step);
  return (
    step.kind === 'lateral' &&
    ((await new CallSite(step.call, runtime).instantiate()) as RowGenerator).close !== undefined
  );
}
