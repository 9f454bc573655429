// Running each kind of function with no engine.

import type { Conformer } from '../../convert/conform.js';
import { conformer } from '../../convert/conform.js';
import type { HiveType } from '../../types/hive-type.js';
import type { Value } from '../../values/value.js';
import { whenReady } from '../context.js';
import { ArgumentError, type Awaitable, type CallContext } from '../contract.js';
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
import { type ArgumentValues, bind, choose } from './bind.js';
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

/** Rows may leave out different arguments. With no rows, there are those that are required. */
function valuesOfRows({ args }: DeclaredUdaf, rows: readonly (readonly unknown[])[]): ArgumentValues {
  const required = args.filter(({ options }) => options.presence === 'required').length;
  const length = rows.reduce((most, row) => Math.max(most, row.length), rows.length === 0 ? required : 0);
  return Array.from({ length }, (_, i) => rows.map((row) => row[i]));
}

export function runAggregate(
  udaf: DeclaredUdaf,
  context: CallContext,
): (input: Iterable<readonly unknown[]>) => Awaitable<Value> {
  return (input) => {
    const rows = Array.from(input);
    const columns = valuesOfRows(udaf, rows);
    const { call, constants, prepare } = bind(choose(udaf.name, [udaf], columns), columns, context);
    for (const { index, matches } of constants) {
      if (columns[index].every((value) => value === columns[index][0] || matches(value))) continue;
      throw new ArgumentError(`${udaf.name} needs the same argument ${index + 1} in every row.`, index);
    }
    const returns = udaf.returns.shape.produce(call);
    return whenReady(setUpAggregate(udaf, { ...call, returns }), (steps) => {
      let state = steps.init();
      for (let row = 0; row < rows.length; row++) {
        const args = new Array<unknown>(columns.length);
        for (let i = 0; i < args.length; i++) args[i] = columns[i][row];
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
