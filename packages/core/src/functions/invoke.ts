// Running each kind of function with no engine.

import { castBy } from '../convert/cast-rule.js';
import { conformer, primitiveConformer } from '../convert/conform.js';
import { importerBy, typeOfValue, typeOfValues } from '../convert/infer.js';
import { isPrimitiveType, sameType } from '../types/hive-type.js';
import type { Value } from '../values/value.js';
import { whenReady } from './context.js';
import type {
  AggregateFunction,
  Awaitable,
  Binding,
  Call,
  CallContext,
  Evaluate,
  ScalarFunction,
  TableFunction,
} from './contract.js';
import { DirectArguments, preparedFor, preparerBy, withoutOmitted } from './direct-call.js';
import type { Signature } from './signature.js';
import type { AnySpec } from './spec.js';
import { any } from './t.js';

/** Converts arguments in place and appends the defaults. It gives false when a NULL means that there is no call. */
export function argumentPreparer(call: Call, binding: Binding): (args: unknown[]) => boolean {
  return preparerBy(any.shape, call, binding);
}

export function directCall(
  definition: ScalarFunction,
  overloads: readonly (Signature & { readonly returns: AnySpec })[],
  context: CallContext,
): Evaluate {
  const typing = new DirectArguments(definition.name, overloads);
  const conformerOf =
    overloads.find(({ returns }) => returns.shape.conformer)?.returns.shape.conformer ?? primitiveConformer;
  const invoker = preparedFor(typing, context, (call) => {
    const binding = definition.bind(call);
    const [prepare, conform] = [preparerBy(typing.handling, call, binding), conformerOf(binding.returns)];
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
  const rows = Array.from(input);
  const first = rows[0] ?? udaf.args.filter(({ options }) => options.presence === 'required').map(() => null);
  const typing = new DirectArguments(definition.name, [udaf]);
  const isMixed = first.map((value, i) => {
    const type = typing.typeAt(i, value);
    return rows.some((row) => !sameType(typing.typeAt(i, row[i]), type));
  });
  const types = first.map((value, i) =>
    isMixed[i] ? typeOfValues(rows.map((row) => row[i])) : typing.typeAt(i, value),
  );
  const call = typing.call(first, context, types);
  const binding = definition.bind(call);
  const { casts } = typing.handling;
  // The function may have no cast to the common type of mixed values, so each goes straight to the parameter's.
  const imported = types.map((type, i) => (isMixed[i] && isPrimitiveType(type) ? binding.parameters[i] : type));
  const imports = imported.map((type, i) =>
    type === types[i]
      ? importerBy(casts, type, context)
      : (value: unknown) => castBy(casts, typeOfValue(value), type, context)?.((value ?? null) as Value) ?? null,
  );
  const prepare = preparerBy(typing.handling, { ...call, types: imported }, binding);
  return whenReady(binding.instantiate(), (steps) => {
    let state = steps.init();
    for (const row of rows) {
      const args: unknown[] = [];
      for (let i = 0; i < imports.length; i++) args.push(imports[i](row[i]));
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
  const typing = new DirectArguments(definition.name, [udtf]);
  const generator = preparedFor(typing, context, (call) => {
    const binding = definition.bind(call);
    const prepare = preparerBy(typing.handling, call, binding);
    const conformers = binding.columns.map(({ type }) => conformer(type));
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
