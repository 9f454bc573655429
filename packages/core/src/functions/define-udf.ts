import type { Awaitable } from './contract.js';
import type { CallSite, DeclaredOverload, DeclaredUdf, Fusions } from './declaration.js';
import { type Callable, callable, type Outcome } from './direct/callable.js';
import { runScalar } from './direct/run.js';
import type { Description } from './info.js';
import type { Signature } from './parameters.js';
import type { Passed, Received, Spec, Specs } from './spec.js';

type Body<A extends Specs, R> = (...args: Received<A>) => NoInfer<R> | null | undefined;

interface Declared<A extends Specs, R> extends Signature<A> {
  readonly returns: Spec<R>;
}

/** One way to call a scalar function: with `evaluate`, or with a `setup` that makes it once a call site and thread. */
export type Overload<A extends Specs, R, Made = Body<A, R>> = Declared<A, R> &
  (
    | { readonly evaluate: Body<A, R>; readonly setup?: undefined }
    | { readonly setup: (site: CallSite) => Made; readonly evaluate?: undefined }
  );

type UdfDescription<Args extends readonly unknown[], R> = Fusions &
  Description<{ readonly args: Args; readonly result: R | null }>;

export type Udf<Args extends readonly unknown[], Result> = Callable<'udf', (...args: Args) => Result>;

type ArgsOf<O extends DeclaredOverload> = O extends DeclaredOverload ? Passed<O['args']> : never;
type ResultOf<O extends DeclaredOverload> = O['returns']['inferred']['value'];

/** One call signature an overload, so that the result's type follows the arguments'. */
type CallsOf<All> = All extends readonly [infer First extends DeclaredOverload, ...infer Rest]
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
export function defineUdf<const All extends readonly DeclaredOverload[]>(
  udf: { readonly overloads: All } & UdfDescription<NoInfer<ArgsOf<All[number]>>, NoInfer<ResultOf<All[number]>>>,
): Callable<'udf', CallsOf<All>>;
export function defineUdf(udf: DeclaredUdf): unknown {
  return callable('udf', udf, runScalar);
}
