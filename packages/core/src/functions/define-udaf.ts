import type { PackableClass } from '../values/pack.js';
import type { CallSite, DeclaredUdaf } from './declaration.js';
import { type Callable, callable } from './direct/callable.js';
import { runAggregate } from './direct/run.js';
import type { Description } from './info.js';
import type { Signature } from './parameters.js';
import type { Passed, Received, Spec, Specs } from './spec.js';

/**
 * The steps of an aggregate. Rows are split into runs; each run is iterated into a fresh state and ended with
 * `terminatePartial`; the partials are merged, in input order, into another fresh state, which `terminate` ends.
 */
export interface AggregateSteps<Args extends readonly unknown[], R, State, Partial = State> {
  init(): State;
  /** Returns the state, changed in place or new. */
  iterate(state: NoInfer<State>, ...args: Args): NoInfer<State>;
  /** By default the state is the partial. */
  terminatePartial?(state: NoInfer<State>): Partial;
  merge(state: NoInfer<State>, partial: NoInfer<Partial>): NoInfer<State>;
  terminate(state: NoInfer<State>): R | null | undefined;
}

interface Declared<A extends Specs, R>
  extends Signature<A>,
    Description<{ readonly args: readonly NoInfer<Passed<A>>[]; readonly result: NoInfer<R> | null }> {
  readonly returns: Spec<R>;
  /** Your own classes that a partial holds. They are revived after the trip to another thread. */
  readonly classes?: readonly PackableClass[];
  /** Accepts WITHIN GROUP (ORDER BY ...): the sort keys come as the last arguments, their directions as `site.order`. */
  readonly withinGroup?: boolean;
}

/** Called directly, an aggregate takes the rows of one group. */
export type Udaf<Args extends readonly unknown[], Result> = Callable<'udaf', (rows: Iterable<Args>) => Result>;

/** Defines an aggregate function. A row with a NULL argument is skipped, unless that argument is `.nullable()`. */
export function defineUdaf<const A extends Specs, R, State, Partial = State>(
  udaf: Declared<A, R> & AggregateSteps<Received<A>, NoInfer<R>, State, Partial>,
): Udaf<Passed<A>, R | null>;
/** `setup` makes the steps once a call site and thread. */
export function defineUdaf<
  const A extends Specs,
  R,
  State,
  Partial = State,
  LaterState = never,
  LaterPartial = LaterState,
>(
  udaf: Declared<A, R> & {
    setup(
      site: CallSite,
    ):
      | AggregateSteps<Received<A>, NoInfer<R>, State, Partial>
      | Promise<AggregateSteps<Received<A>, NoInfer<R>, LaterState, LaterPartial>>;
  },
): Udaf<Passed<A>, [LaterState] extends [never] ? R | null : Promise<R | null>>;
export function defineUdaf(udaf: object): unknown {
  return callable('udaf', udaf as DeclaredUdaf, runAggregate);
}
