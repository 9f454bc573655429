import { type HiveType, isPrimitiveType } from '../types/hive-type.js';
import type { Value } from '../values/value.js';
import { caster } from './cast.js';
import type { CastContext } from './cast-rule.js';
import { type Conformer, conformer } from './conform.js';
import { implicitCost } from './implicit.js';
import { typeOfValue } from './infer.js';

/** Makes JavaScript values into a type that `typeOfValues` found for them, or that they convert to implicitly. */
export function importer(type: HiveType, context: CastContext): Conformer {
  return conformer(type, (value, wanted) => {
    const actual = typeOfValue(value);
    // A narrowing cast would change the value without a word.
    const allowed =
      isPrimitiveType(wanted) && (implicitCost(actual, wanted) !== undefined || wanted.kind === 'decimal');
    return allowed ? (caster(actual, wanted, context)?.(value as Value) ?? undefined) : undefined;
  });
}
