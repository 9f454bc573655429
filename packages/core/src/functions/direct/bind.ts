// Fitting a program's call to a function's signatures. The values stand in for the types that a query would declare.

import { checkNothing } from '../../convert/checks.js';
import { type Conformer, describeValue, enforce } from '../../convert/conform.js';
import type { HiveType } from '../../types/hive-type.js';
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
import { numberCost } from '../shapes/number-cost.js';
import type { AnySpec, Specs } from '../spec.js';

/** For each argument, its values: one, or for an aggregate one a row. */
export type Columns = readonly (readonly unknown[])[];

export interface Choice<S> {
  readonly signature: S;
  readonly types: readonly HiveType[];
}

export interface DirectCall<S> {
  readonly signature: S;
  readonly call: Call;
  readonly prepare: Prepare;
}

export function asColumns(args: readonly unknown[]): Columns {
  const columns = new Array<unknown[]>(args.length);
  for (let i = 0; i < args.length; i++) columns[i] = [args[i]];
  return columns;
}

function typesOf(specs: Specs, columns: Columns): HiveType[] | undefined {
  if (!takes(specs, columns.length)) return undefined;
  const types = new Array<HiveType>(columns.length);
  for (let i = 0; i < columns.length; i++) {
    const type = (specAt(specs, i) as AnySpec).shape.typeOf(columns[i]);
    if (type === undefined) return undefined;
    types[i] = type;
  }
  return types;
}

/** Picks the overload that suits the numbers best, the first of equals, or throws an ArgumentError. */
export function choose<S extends Signature>(name: string, signatures: readonly S[], columns: Columns): Choice<S> {
  let best: Choice<S> | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (let i = 0; i < signatures.length && bestCost > 0; i++) {
    const types = typesOf(signatures[i].args, columns);
    if (types === undefined) continue;
    let cost = 0;
    for (let j = 0; j < types.length; j++) cost += numberCost(columns[j], types[j]);
    if (cost >= bestCost) continue;
    best = { signature: signatures[i], types };
    bestCost = cost;
  }
  if (best !== undefined) return best;
  const given = columns.map((values) => (values.length === 1 ? describeValue(values[0]) : 'values of no one type'));
  const forms = signatures.map(({ args }) => name + describeParameters(args));
  throw new ArgumentError(`${name} cannot take (${given.join(', ')}). Call it as ${forms.join(' or ')}.`);
}

export function isConstant({ args }: Signature, index: number): boolean {
  return specAt(args, index)?.options.constant?.(index) === true;
}

export function bind<S extends Signature>(
  { signature, types }: Choice<S>,
  columns: Columns,
  context: CallContext,
): DirectCall<S> {
  const conformersTo = (wanted: readonly HiveType[]): Conformer[] =>
    wanted.map(
      (type, i) =>
        specAt(signature.args, i)?.shape.conformer(type, { values: columns, context }) ?? enforce(checkNothing, type),
    );
  const callOf = (wanted: readonly HiveType[], conformers = conformersTo(wanted)): Call => ({
    types: wanted,
    constants: conformers.map((conform, i) => (isConstant(signature, i) ? conform(columns[i][0]) : undefined)),
    context,
  });
  const parameters = signature.coerce?.(callOf(types)) ?? types;
  const conformers = conformersTo(parameters);
  const { call, binding } = withDefaults(signature.args, callOf(parameters, conformers));
  return { signature, call, prepare: preparer(conformers, binding) };
}
