import type { Value } from '../values/value.js';
import type { Awaitable, Call } from './contract.js';
import type { Columns, DeclaredUdtf } from './declaration.js';
import { type Callable, callable, type Outcome } from './direct/callable.js';
import { runTable } from './direct/run.js';
import type { Description } from './info.js';
import type { Signature } from './parameters.js';
import type { AnySpec, Passed, Received, Specs, ValueOf } from './spec.js';

type RowOf<C extends Columns> = C extends Specs
  ? { readonly [I in keyof C]: ValueOf<Extract<C[I], AnySpec>> | null }
  : readonly Value[];

export interface TableSteps<Args extends readonly unknown[], Row> {
  /** The rows for one input row. A generator function will do. */
  process(...args: Args): Iterable<Row>;
  /** Rows to add after the last input. */
  close?(): Iterable<Row>;
}

interface Declared<A extends Specs, C extends Columns>
  extends Signature<A>,
    Description<{ readonly args: NoInfer<Passed<A>>; readonly result: readonly NoInfer<RowOf<C>>[] }> {
  readonly columns: C;
}

type Steps<A extends Specs, C extends Columns> = TableSteps<Received<A>, readonly [...RowOf<C>]>;

/** Called directly, a table function gives its rows for one input row, and then those of `close`. */
export type Udtf<Args extends readonly unknown[], Result> = Callable<'udtf', (...args: Args) => Result>;

/** Defines a table function. A NULL argument gives no rows, unless that argument is `.nullable()`. */
export function defineUdtf<const A extends Specs, const C extends Columns>(
  udtf: Declared<A, C> & Steps<A, C>,
): Udtf<Passed<A>, RowOf<C>[]>;
/** `setup` makes the steps once a call site and thread. */
export function defineUdtf<const A extends Specs, const C extends Columns, Made extends Awaitable<Steps<A, C>>>(
  udtf: Declared<A, C> & { setup(call: Call): Made },
): Udtf<Passed<A>, Outcome<Made, RowOf<C>[]>>;
export function defineUdtf(udtf: object): unknown {
  return callable('udtf', udtf as DeclaredUdtf, runTable);
}
