// What the short forms declare, without the types that TypeScript infers, and what that makes of a call that fits it.

import type { Field, HiveType } from '../types/hive-type.js';
import type { PackableClass } from '../values/pack.js';
import { whenReady } from './context.js';
import type { Aggregator, Awaitable, Call, Evaluate, Fuse, FuseInPlace, RowGenerator } from './contract.js';
import type { Description } from './info.js';
import type { Signature } from './parameters.js';
import type { AnySpec, Specs } from './spec.js';

/** What `setup` is told: the call, with its arguments converted and defaults filled in, and its result type. */
export interface CallSite extends Call {
  readonly returns: HiveType;
}

export interface DeclaredOverload extends Signature {
  readonly returns: AnySpec;
  readonly evaluate?: Evaluate;
  readonly setup?: (site: CallSite) => Awaitable<Evaluate>;
}

export interface Fusions {
  readonly fuse?: Fuse;
  readonly fuseInPlace?: FuseInPlace;
}

export type DeclaredUdf = Description &
  Fusions &
  (DeclaredOverload | { readonly overloads: readonly DeclaredOverload[] });

type Steps = Omit<Aggregator, 'terminatePartial'> & Partial<Aggregator>;

export type DeclaredUdaf = Description &
  Signature & {
    readonly returns: AnySpec;
    readonly classes?: readonly PackableClass[];
    readonly withinGroup?: boolean;
  } & (Steps | { setup(site: CallSite): Awaitable<Steps> });

/** Declared one by one, or worked out from the call. */
export type Columns = Specs | ((call: Call) => readonly Field[]);

export type DeclaredUdtf = Description &
  Signature & { readonly columns: Columns } & (RowGenerator | { setup(call: Call): Awaitable<RowGenerator> });

export function overloadsOf(udf: DeclaredUdf): readonly DeclaredOverload[] {
  return 'overloads' in udf ? udf.overloads : [udf];
}

export function setUpScalar(overload: DeclaredOverload, site: CallSite): Awaitable<Evaluate> {
  return overload.setup?.(site) ?? (overload.evaluate as Evaluate);
}

function toAggregator(steps: Steps): Aggregator {
  return steps.terminatePartial
    ? (steps as Aggregator)
    : Object.assign(Object.create(steps), { terminatePartial: (state: unknown) => state });
}

export function setUpAggregate(udaf: DeclaredUdaf, site: CallSite): Awaitable<Aggregator> {
  return whenReady('setup' in udaf ? udaf.setup(site) : udaf, toAggregator);
}

export function setUpTable(udtf: DeclaredUdtf, call: Call): Awaitable<RowGenerator> {
  return 'setup' in udtf ? udtf.setup(call) : udtf;
}

export function columnsOf({ columns }: DeclaredUdtf, call: Call): readonly Field[] {
  if (typeof columns === 'function') return columns(call);
  return columns.map(({ shape, options }, i) => ({
    name: options.name?.toLowerCase() ?? `col${i}`,
    type: shape.produce(call),
  }));
}
