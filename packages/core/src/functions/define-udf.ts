import type { HiveType } from '../types/hive-type.js';
import type { Awaitable, Call, Evaluate, Fuse, FuseInPlace, ScalarFunction } from './contract.js';
import { type Callable, callable, type Outcome } from './direct-call.js';
import { type Description, functionInfo } from './info.js';
import { directCall } from './invoke.js';
import { describeParameters, resolve, type Signature } from './signature.js';
import type { Passed, Received, Spec, Specs } from './spec.js';

/** What `setup` is told: the call, with its arguments converted and defaults filled in, and its result type. */
export interface CallSite extends Call {
  readonly returns: HiveType;
}

type Body<A extends Specs, R> = (...args: Received<A>) => NoInfer<R> | null | undefined;

interface Declaration<A extends Specs, R> extends Signature<A> {
  readonly returns: Spec<R>;
}

/** One way to call a scalar function: with `evaluate`, or with a `setup` that makes it once a call site and thread. */
export type Overload<A extends Specs, R, Made = Body<A, R>> = Declaration<A, R> &
  (
    | { readonly evaluate: Body<A, R>; readonly setup?: undefined }
    | { readonly setup: (site: CallSite) => Made; readonly evaluate?: undefined }
  );

interface AnyOverload extends Declaration<Specs, unknown> {
  readonly evaluate?: Evaluate;
  readonly setup?: (site: CallSite) => Awaitable<Evaluate>;
}

interface UdfDescription<Args extends readonly unknown[], R>
  extends Description<{ readonly args: Args; readonly result: R | null }> {
  readonly fuse?: Fuse;
  readonly fuseInPlace?: FuseInPlace;
}

export type Udf<Args extends readonly unknown[], Result> = Callable<ScalarFunction, (...args: Args) => Result>;

type ArgsOf<O extends AnyOverload> = O extends AnyOverload ? Passed<O['args']> : never;
type ResultOf<O extends AnyOverload> = O['returns']['inferred']['value'];

/** One call signature an overload, so that the result's type follows the arguments'. */
type CallsOf<All> = All extends readonly [infer First extends AnyOverload, ...infer Rest]
  ? ((...args: ArgsOf<First>) => ResultOf<First> | null) & CallsOf<Rest>
  : unknown;

/** Declares one item of `overloads`. It does nothing but let TypeScript infer that item's types. */
export function overload<const A extends Specs, R>(declaration: Overload<A, R>): Overload<A, R> {
  return declaration;
}

/** Defines a scalar function. The result can be given to an engine, and called like any other function. */
export function defineUdf<const A extends Specs, R, Made extends Awaitable<Body<A, R>> = Body<A, R>>(
  udf: Overload<A, R, Made> & UdfDescription<NoInfer<Passed<A>>, NoInfer<R>>,
): Udf<Passed<A>, Outcome<Made, R | null>>;
export function defineUdf<const All extends readonly AnyOverload[]>(
  udf: { readonly overloads: All } & UdfDescription<NoInfer<ArgsOf<All[number]>>, NoInfer<ResultOf<All[number]>>>,
): Callable<ScalarFunction, CallsOf<All>>;
export function defineUdf(
  udf: UdfDescription<readonly unknown[], unknown> & (AnyOverload | { readonly overloads: readonly AnyOverload[] }),
): unknown {
  const overloads = 'overloads' in udf ? udf.overloads : [udf];
  const signatures = overloads.map(({ args, returns }) => `${describeParameters(args)}: ${returns.shape.label}`);
  const definition: ScalarFunction = {
    kind: 'udf',
    ...functionInfo(udf, signatures),
    fuse: udf.fuse,
    fuseInPlace: udf.fuseInPlace,
    bind(given) {
      const { signature, call, binding } = resolve(definition.name, overloads, given);
      const returns = signature.returns.shape.produce(call);
      return {
        ...binding,
        returns,
        instantiate: () => signature.setup?.({ ...call, returns }) ?? (signature.evaluate as Evaluate),
      };
    },
  };
  return callable(definition, (context) => directCall(definition, overloads, context));
}
