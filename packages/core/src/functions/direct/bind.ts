// Fitting a program's call to a function's signatures. The values stand in for the types that a query would declare.

import { type Conformer, describeValue } from '../../convert/conform.js';
import { type HiveType, typeName } from '../../types/hive-type.js';
import type { Value } from '../../values/value.js';
import { ArgumentError, type Call, type CallContext } from '../contract.js';
import {
  describeParameters,
  type Prepare,
  preparer,
  type Signature,
  specAt,
  takes,
  withDefaults,
} from '../parameters.js';
import type { AnySpec } from '../spec.js';

/** For each argument, its values: one, or for an aggregate one a row. */
export type ArgumentValues = readonly (readonly unknown[])[];

export interface Choice<S> {
  readonly signature: S;
  readonly types: readonly HiveType[];
  readonly cost: number;
}

/** An argument that `setup` may depend on. */
export interface Constant {
  readonly index: number;
  matches(value: unknown): boolean;
}

export interface DirectCall<S> {
  readonly signature: S;
  readonly call: Call;
  readonly constants: readonly Constant[];
  readonly prepare: Prepare;
}

export function valuesOf(args: readonly unknown[]): ArgumentValues {
  return args.map((value) => [value]);
}

function choiceOf<S extends Signature>(signature: S, values: ArgumentValues): Choice<S> | undefined {
  if (!takes(signature.args, values.length)) return undefined;
  const types: HiveType[] = [];
  let cost = 0;
  for (let i = 0; i < values.length; i++) {
    const fit = (specAt(signature.args, i) as AnySpec).shape.fit(values[i]);
    if (fit === undefined) return undefined;
    types.push(fit.type);
    cost += fit.cost;
  }
  return { signature, types, cost };
}

/** One value of each class. */
function describeValues(values: readonly unknown[]): string {
  const samples = new Map(values.map((value) => [value?.constructor, value]));
  const describe = (value: unknown): string =>
    Array.isArray(value) ? `[${describeValues(value)}]` : describeValue(value);
  return Array.from(samples.values(), describe).join(' and ');
}

/** Picks the overload that needs the least conversion, the first of equals, or throws an ArgumentError. */
export function choose<S extends Signature>(name: string, signatures: readonly S[], values: ArgumentValues): Choice<S> {
  let best: Choice<S> | undefined;
  for (let i = 0; i < signatures.length && best?.cost !== 0; i++) {
    const choice = choiceOf(signatures[i], values);
    if (choice !== undefined && (best === undefined || choice.cost < best.cost)) best = choice;
  }
  if (best !== undefined) return best;
  const forms = signatures.map(({ args }) => name + describeParameters(args));
  throw new ArgumentError(
    `${name} cannot take (${values.map(describeValues).join(', ')}). Call it as ${forms.join(' or ')}.`,
  );
}

/** For two values of one type. */
function sameValue(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || a === null || !b) return Object.is(a, b);
  const [x, y] = [a, b].map((value) => (value instanceof Map ? [...value] : Object.values(value)));
  return x.length === y.length && x.every((part, i) => sameValue(part, y[i]));
}

export function bind<S extends Signature>(
  { signature, types }: Choice<S>,
  values: ArgumentValues,
  context: CallContext,
): DirectCall<S> {
  const specs = types.map((_, i) => specAt(signature.args, i) as AnySpec);

  function converter(to: HiveType, index: number): Conformer {
    const { shape, options } = specs[index];
    const cast = signature.cast?.(types[index], to, context);
    const conform = shape.conformer(cast ? types[index] : to, { values, context });
    if (conform === undefined)
      throw new TypeError(`To give a ${typeName(to)} in a direct call, coerce needs a "cast".`);
    if (cast === undefined && options.presence === 'required') return conform;
    return (value) => {
      if (value === undefined && options.presence !== 'required' && options.presence !== 'rest')
        return options.fallback as Value;
      const admitted = conform(value);
      return cast && admitted !== null ? cast(admitted as never) : admitted;
    };
  }

  const callOf = (wanted: readonly HiveType[], converters = wanted.map(converter)): Call => ({
    types: wanted,
    constants: converters.map((convert, i) => (specs[i].options.constant?.(i) ? convert(values[i][0]) : undefined)),
    context,
  });
  const parameters = signature.coerce?.(callOf(types)) ?? types;
  const converters = parameters.map(converter);
  const { call, binding } = withDefaults(signature.args, callOf(parameters, converters));
  const constants = specs.flatMap(({ options }, index) =>
    options.constant?.(index)
      ? { index, matches: (value: unknown) => sameValue(converters[index](value), call.constants[index]) }
      : [],
  );
  return { signature, call, constants, prepare: preparer(converters, binding) };
}
