// What the generic forms share: they take any arguments as they are, and describe them with inspectors.

import { describeValue } from '../../convert/conform.js';
import type { Binding, Call } from '../../functions/contract.js';
import type { Value } from '../../values/value.js';
import { inspectorOf } from '../inspectors/factories.js';
import { type HiveObject, ObjectInspector, withConstant } from '../inspectors/inspector.js';

export function asGiven({ types }: Call): Binding {
  return { parameters: types, nullable: types.map(() => true), padding: [] };
}

export function argumentInspectors({ types, constants }: Call): ObjectInspector[] {
  return types.map((type, i) => {
    const constant = constants[i];
    return constant === undefined ? inspectorOf(type) : withConstant(inspectorOf(type), constant);
  });
}

export function objectMaker({ types }: Call): (args: readonly Value[]) => (HiveObject | null)[] {
  const inspectors = types.map((type) => inspectorOf(type));
  return (args) => inspectors.map((inspector, i) => inspector.fromValue(args[i]));
}

/** JavaScript has no compiler to notice a forgotten `return`. */
export function returned<Inspector>(value: Inspector, method: string): Inspector {
  if (value instanceof ObjectInspector) return value;
  throw new TypeError(`${method} must return an ObjectInspector, not ${value ? describeValue(value) : value}.`);
}
