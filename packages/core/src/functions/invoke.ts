// Running each kind of function with no engine.

import { conformer } from '../convert/conform.js';
import { importer, typeOfValues } from '../convert/infer.js';
import { sameType } from '../types/hive-type.js';
import type { Value } from '../values/value.js';
import { whenReady } from './context.js';
import type { AggregateFunction, Awaitable, CallContext, Evaluate, ScalarFunction, TableFunction } from './contract.js';
import { argumentPreparer, DirectArguments, preparedFor, withoutOmitted } from './direct-call.js';
import type { Signature } from './signature.js';

export function directCall(
  definition: ScalarFunction,
  overloads: readonly Signature[],
  context: CallContext,
): Evaluate {
  const invoker = preparedFor(new DirectArguments(overloads), context, (call) => {
    const binding = definition.bind(call);
    const [prepare, conform] = [argumentPreparer(call, binding), conformer(binding.returns)];
    return whenReady(binding.instantiate(), (evaluate) => (args: unknown[]) => {
      if (!prepare(args)) return null;
      return conform(evaluate(...((binding.lazy ? args.map((value) => () => value) : args) as never[])));
    });
  });
  return (...args: unknown[]) => {
    const invoke = invoker(withoutOmitted(args));
    return typeof invoke === 'function' ? invoke(args) : invoke.then((ready) => ready(args));
  };
}

export function aggregateRows(
  definition: AggregateFunction,
  udaf: Signature,
  input: Iterable<readonly unknown[]>,
  context: CallContext,
): unknown {
  const rows = Array.from(input, (row) => [...row]);
  const first = rows[0] ?? udaf.args.filter(({ options }) => options.presence === 'required').map(() => null);
  const typing = new DirectArguments([udaf]);
  const types = first.map((_, i) => {
    const type = typing.typeAt(i, first[i]);
    const alike = rows.every((row) => sameType(typing.typeAt(i, row[i]), type));
    return alike ? type : typeOfValues(rows.map((row) => row[i]));
  });
  const call = typing.call(first, context, types);
  const binding = definition.bind(call);
  const [prepare, imports] = [argumentPreparer(call, binding), types.map((type) => importer(type, context))];
  return whenReady(binding.instantiate(), (steps) => {
    let state = steps.init();
    for (const row of rows) {
      const args = imports.map((admit, i) => admit(row[i]));
      if (prepare(args)) state = steps.iterate(state, ...(args as never[]));
    }
    return conformer(binding.returns)(steps.terminate(steps.merge(steps.init(), steps.terminatePartial(state))));
  });
}

/** Like calls are bound once, but each is set up anew, because it is a whole input that `close` ends. */
export function directRows(
  definition: TableFunction,
  udtf: Signature,
  context: CallContext,
): (...args: unknown[]) => Awaitable<Value[][]> {
  const generator = preparedFor(new DirectArguments([udtf]), context, (call) => {
    const binding = definition.bind(call);
    const [prepare, conformers] = [argumentPreparer(call, binding), binding.columns.map(({ type }) => conformer(type))];
    const copy = (row: readonly unknown[]): Value[] => conformers.map((conform, i) => conform(row[i]));
    return (args: unknown[]) =>
      whenReady(binding.instantiate(), (steps) => {
        const rows: Value[][] = [];
        if (prepare(args)) for (const row of steps.process(...(args as never[]))) rows.push(copy(row));
        for (const row of steps.close?.() ?? []) rows.push(copy(row));
        return rows;
      });
  });
  return (...args) => generator(withoutOmitted(args))(args);
}
