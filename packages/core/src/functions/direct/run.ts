// Running each kind of function with no engine.

import type { Conformer } from '../../convert/conform.js';
import { conformer } from '../../convert/conform.js';
import type { HiveType } from '../../types/hive-type.js';
import type { Value } from '../../values/value.js';
import { whenReady } from '../context.js';
import type { Awaitable, CallContext } from '../contract.js';
import {
  columnsOf,
  type DeclaredUdaf,
  type DeclaredUdf,
  type DeclaredUdtf,
  overloadsOf,
  setUpAggregate,
  setUpScalar,
  setUpTable,
} from '../declaration.js';
import type { AnySpec } from '../spec.js';
import { asColumns, bind, type Choice, type Columns, choose } from './bind.js';
import { binder } from './binder.js';

function resultConformer({ shape }: AnySpec, type: HiveType): Conformer {
  return shape.conformer(type) as Conformer;
}

export function runScalar(udf: DeclaredUdf, context: CallContext): (...args: unknown[]) => Awaitable<Value> {
  const invokerFor = binder(udf.name, overloadsOf(udf), context, ({ signature, call, prepare }) => {
    const returns = signature.returns.shape.produce(call);
    const conform = resultConformer(signature.returns, returns);
    return whenReady(
      setUpScalar(signature, { ...call, returns }),
      (evaluate) => (args: unknown[]) => (prepare(args) ? conform(evaluate(...(args as never[]))) : null),
    );
  });
  return (...args) => {
    const invoke = invokerFor(args);
    return typeof invoke === 'function' ? invoke(args) : invoke.then((ready) => ready(args));
  };
}

/** A refusal shows the first row that is at fault, if one alone is. */
function chooseForRows(
  udaf: DeclaredUdaf,
  rows: readonly (readonly unknown[])[],
  columns: Columns,
): Choice<DeclaredUdaf> {
  try {
    return choose(udaf.name, [udaf], columns);
  } catch (error) {
    for (const row of rows) choose(udaf.name, [udaf], asColumns(row));
    throw error;
  }
}

export function runAggregate(
  udaf: DeclaredUdaf,
  context: CallContext,
): (input: Iterable<readonly unknown[]>) => Awaitable<Value> {
  return (input) => {
    const rows = Array.from(input);
    const first = rows[0] ?? udaf.args.filter(({ options }) => options.presence === 'required');
    const columns = first.map((_, i) => rows.map((row) => row[i]));
    const { call, prepare } = bind(chooseForRows(udaf, rows, columns), columns, context);
    const returns = udaf.returns.shape.produce(call);
    return whenReady(setUpAggregate(udaf, { ...call, returns }), (steps) => {
      let state = steps.init();
      for (let row = 0; row < rows.length; row++) {
        const args = columns.map((column) => column[row]);
        if (prepare(args)) state = steps.iterate(state, ...(args as never[]));
      }
      const result = steps.terminate(steps.merge(steps.init(), steps.terminatePartial(state)));
      return resultConformer(udaf.returns, returns)(result);
    });
  };
}

/** Like calls are bound once, but each is set up anew, because it is a whole input that `close` ends. */
export function runTable(udtf: DeclaredUdtf, context: CallContext): (...args: unknown[]) => Awaitable<Value[][]> {
  const generatorFor = binder(udtf.name, [udtf], context, ({ call, prepare }) => {
    const conformers = columnsOf(udtf, call).map(({ type }) => conformer(type));
    const copy = (row: readonly unknown[]): Value[] => conformers.map((conform, i) => conform(row[i]));
    return (args: unknown[]) =>
      whenReady(setUpTable(udtf, call), (steps) => {
        const rows: Value[][] = [];
        if (prepare(args)) for (const row of steps.process(...(args as never[]))) rows.push(copy(row));
        for (const row of steps.close?.() ?? []) rows.push(copy(row));
        return rows;
      });
  });
  return (...args) => generatorFor(args)(args);
}
