import { type Evaluate, functionInfo, type HiveType, STRING } from '@skep/core';
import type { RegisteredFunction } from '@skep/engine/plan';

/** A function of one string that we add to a plan ourselves. */
export function innerFunction(name: string, returns: HiveType, evaluate: Evaluate): RegisteredFunction {
  const binding = { parameters: [STRING], nullable: [false], padding: [], returns, instantiate: () => evaluate };
  return { definition: { ...functionInfo({ name }, []), kind: 'udf', bind: () => binding }, foreign: false };
}
