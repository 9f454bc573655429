import { type ContextOptions, createContext } from '../context.js';
import type { CallContext, Declaration, FunctionKind } from '../contract.js';

/** A function that is called as it is. */
export type Direct<Signature> = Signature & {
  /** The same function under other surroundings, such as a time zone. */
  using(options: ContextOptions): Signature;
};

/** One that can be given to an engine, too. */
export type Callable<Kind extends FunctionKind, Signature> = Direct<Signature> & {
  readonly declaration: Declaration<Kind>;
};

/** What a direct call gives, by what `setup` made: if that is async, so is the call. */
export type Outcome<Made, Result> = Made extends Promise<unknown> ? Promise<Result> : Result;

export function direct<Source, Signature extends object>(
  source: Source,
  run: (source: Source, context: CallContext) => Signature,
): Direct<Signature> {
  const using = (options?: ContextOptions): Signature => run(source, createContext(options));
  return Object.assign(using(), { using });
}

export function callable<Kind extends FunctionKind, Source extends object, Signature extends object>(
  kind: Kind,
  source: Source,
  run: (source: Source, context: CallContext) => Signature,
): Callable<Kind, Signature> {
  return Object.assign(direct(source, run), { declaration: { kind, source } });
}
