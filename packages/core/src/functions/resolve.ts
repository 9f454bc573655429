// Fitting a query's call to a function's signatures, by Hive's rules of conversion.

import { canCast, caster } from '../convert/cast.js';
import type { Cast } from '../convert/cast-rule.js';
import { implicitCost } from '../convert/implicit.js';
import { sqlLiteral } from '../convert/literal.js';
import { type HiveType, typeName } from '../types/hive-type.js';
import { ArgumentError, type Binding, type Call } from './contract.js';
import {
  type CompleteCall,
  describeParameters,
  type Prepare,
  preparer,
  type Signature,
  specAt,
  takes,
  withDefaults,
} from './parameters.js';
import type { AnySpec, Cost, Specs } from './spec.js';

/** More than any implicit conversion, so that a lenient overload is the last resort. */
const EXPLICIT_CAST_COST = 100;

const hiveCost: Cost = (from, to, lenient) =>
  implicitCost(from, to) ?? (lenient && canCast(from, to) ? EXPLICIT_CAST_COST : undefined);

export interface Resolution<S extends Signature> extends CompleteCall {
  readonly signature: S;
}

export function showParameters(specs: Specs): string {
  return describeParameters(specs, sqlLiteral);
}

function withArticle(type: HiveType): string {
  return `${/^[aeiou]/.test(type.kind) ? 'an' : 'a'} ${typeName(type)}`;
}

function mismatch(name: string, specs: Specs, index: number, actual: HiveType): ArgumentError {
  const { shape, options } = specAt(specs, index) as AnySpec;
  const which = options.name === undefined ? `argument ${index + 1}` : `"${options.name}"`;
  const castable = shape.admit(actual, true, hiveCost);
  const advice = castable ? ` Try CAST(... AS ${typeName(castable).toUpperCase()}).` : '';
  return new ArgumentError(`${name}${showParameters(specs)} got ${withArticle(actual)} for ${which}.${advice}`, index);
}

/** What each argument is converted to; undefined for one that does not fit. */
function admitAll(specs: Specs, types: readonly HiveType[]): (HiveType | undefined)[] {
  return types.map((actual, i) => {
    const { shape, options } = specAt(specs, i) as AnySpec;
    return shape.admit(actual, options.lenient === true, hiveCost);
  });
}

function choose<S extends Signature>(
  name: string,
  signatures: readonly S[],
  types: readonly HiveType[],
): [S, HiveType[]] {
  const candidates = signatures.filter(({ args }) => takes(args, types.length));
  let best: [S, HiveType[]] | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const signature of candidates) {
    const admitted = admitAll(signature.args, types);
    if (admitted.every((type) => type !== undefined)) {
      const cost = admitted.reduce((sum, type, i) => sum + (implicitCost(types[i], type) ?? EXPLICIT_CAST_COST), 0);
      if (cost < bestCost) [best, bestCost] = [[signature, admitted], cost];
    } else if (candidates.length === 1) {
      const index = admitted.indexOf(undefined);
      throw mismatch(name, signature.args, index, types[index]);
    }
  }
  if (best !== undefined) return best;
  const count = `${types.length} argument${types.length === 1 ? '' : 's'}`;
  const given = candidates.length === 0 ? count : `(${types.map(typeName).join(', ')})`;
  const forms = signatures.map(({ args }) => name + showParameters(args)).join(' or ');
  throw new ArgumentError(`${name} cannot take ${given}. Call it as ${forms}.`);
}

function castsTo(types: readonly HiveType[], call: Call): Cast[] {
  return types.map((type, i) => {
    const cast = caster(call.types[i], type, call.context);
    if (cast === undefined)
      throw new TypeError(`There is no cast from ${typeName(call.types[i])} to ${typeName(type)}.`);
    return cast;
  });
}

function convert(call: Call, types: readonly HiveType[]): Call {
  const constants = castsTo(types, call).map((cast, i) => {
    const value = call.constants[i];
    return value === undefined ? undefined : cast(value);
  });
  return { ...call, types, constants };
}

/** Picks the overload that needs the least conversion, the first of equals, or throws an ArgumentError. */
export function resolve<S extends Signature>(name: string, signatures: readonly S[], given: Call): Resolution<S> {
  const [signature, admitted] = choose(name, signatures, given.types);
  const specs = admitted.map((_, i) => specAt(signature.args, i) as AnySpec);
  const varying = specs.findIndex(({ options }, i) => options.constant?.(i) && given.constants[i] === undefined);
  if (varying >= 0) {
    const which = specs[varying].options.name ?? `argument ${varying + 1}`;
    throw new ArgumentError(`${name}${showParameters(signature.args)} needs a constant for "${which}".`, varying);
  }
  const parameters = signature.coerce?.(convert(given, admitted)) ?? admitted;
  return { signature, ...withDefaults(signature.args, convert(given, parameters)) };
}

/** Does to a call's arguments what an engine does before it passes them on. */
export function argumentPreparer(call: Call, binding: Binding): Prepare {
  return preparer(castsTo(binding.parameters, call), binding);
}
