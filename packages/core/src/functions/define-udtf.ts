import type { Field } from '../types/hive-type.js';
import type { Value } from '../values/value.js';
import type { Awaitable, Call, RowGenerator, TableFunction } from './contract.js';
import { type Callable, callable, type Outcome } from './direct-call.js';
import { type Description, functionInfo } from './info.js';
import { directRows } from './invoke.js';
import { describeParameters, resolve, type Signature } from './signature.js';
import type { AnySpec, Passed, Received, Specs, ValueOf } from './spec.js';

/** Declared one by one, or worked out from the call. */
type Columns = Specs | ((call: Call) => readonly Field[]);

type RowOf<C extends Columns> = C extends Specs
  ? { readonly [I in keyof C]: ValueOf<Extract<C[I], AnySpec>> | null }
  : readonly Value[];

export interface TableSteps<Args extends readonly unknown[], Row> {
  /** The rows for one input row. A generator function will do. */
  process(...args: Args): Iterable<Row>;
  /** Rows to add after the last input. */
  close?(): Iterable<Row>;
}

interface Declaration<A extends Specs, C extends Columns>
  extends Signature<A>,
    Description<{ readonly args: NoInfer<Passed<A>>; readonly result: readonly NoInfer<RowOf<C>>[] }> {
  readonly columns: C;
}

type Steps<A extends Specs, C extends Columns> = TableSteps<Received<A>, readonly [...RowOf<C>]>;

/** Called directly, a table function gives its rows for one input row, and then those of `close`. */
export type Udtf<Args extends readonly unknown[], Result> = Callable<TableFunction, (...args: Args) => Result>;

type AnyUdtf = Signature &
  Description & { readonly columns: Columns } & (RowGenerator | { setup(call: Call): Awaitable<RowGenerator> });

function columnsOf(columns: Columns, call: Call): readonly Field[] {
  if (typeof columns === 'function') return columns(call);
  return columns.map(({ shape, options }, i) => ({
    name: options.name?.toLowerCase() ?? `col${i}`,
    type: shape.produce(call),
  }));
}

/** Defines a table function. A NULL argument gives no rows, unless that argument is `.nullable()`. */
export function defineUdtf<const A extends Specs, const C extends Columns>(
  udtf: Declaration<A, C> & Steps<A, C>,
): Udtf<Passed<A>, RowOf<C>[]>;
/** `setup` makes the steps once a call site and thread. */
export function defineUdtf<const A extends Specs, const C extends Columns, Made extends Awaitable<Steps<A, C>>>(
  udtf: Declaration<A, C> & { setup(call: Call): Made },
): Udtf<Passed<A>, Outcome<Made, RowOf<C>[]>>;
export function defineUdtf(declaration: object): unknown {
  const udtf = declaration as AnyUdtf;
  const shown = typeof udtf.columns === 'function' ? '(...)' : describeParameters(udtf.columns);
  const definition: TableFunction = {
    kind: 'udtf',
    ...functionInfo(udtf, [`${describeParameters(udtf.args)}: table${shown}`]),
    bind(given) {
      const { call, binding } = resolve(definition.name, [udtf], given);
      return {
        ...binding,
        columns: columnsOf(udtf.columns, call),
        instantiate: () => ('setup' in udtf ? udtf.setup(call) : udtf),
      };
    },
  };
  return callable(definition, (context) => directRows(definition, udtf, context));
}
