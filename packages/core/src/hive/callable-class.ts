// A class checks its arguments itself, so it is called as a short form that takes anything and hands it on.

import { whenReady } from '../functions/context.js';
import type {
  AggregateFunction,
  Aggregator,
  Awaitable,
  Binding,
  Call,
  FunctionDefinition,
  RowGenerator,
  ScalarFunction,
  TableFunction,
} from '../functions/contract.js';
import type { DeclaredUdaf, DeclaredUdf, DeclaredUdtf } from '../functions/declaration.js';
import { type Direct, direct } from '../functions/direct/callable.js';
import { runAggregate, runScalar, runTable } from '../functions/direct/run.js';
import type { Prepare } from '../functions/parameters.js';
import { argumentPreparer } from '../functions/resolve.js';
import type { Specs } from '../functions/spec.js';
import * as t from '../functions/t.js';

type AnyFunction = (...args: never[]) => unknown;

type Defined = { readonly definition: FunctionDefinition };

function anything(): Specs {
  return [t.any.nullable().rest()];
}

function handingOn<Instance, Steps>(
  call: Call,
  binding: Binding & { instantiate(): Awaitable<Instance> },
  adapt: (instance: Instance, prepare: Prepare) => Steps,
): Awaitable<Steps> {
  const prepare = argumentPreparer(call, binding);
  return whenReady(binding.instantiate(), (instance) => adapt(instance, prepare));
}

function asUdf(definition: ScalarFunction): DeclaredUdf {
  return {
    name: definition.name,
    args: anything(),
    returns: t.computed('any', (call) => definition.bind(call).returns),
    setup(call) {
      const binding = definition.bind(call);
      return handingOn(
        call,
        binding,
        (evaluate, prepare) =>
          (...args: unknown[]) =>
            prepare(args) ? evaluate(...((binding.lazy ? args.map((value) => () => value) : args) as never[])) : null,
      );
    },
  };
}

function asUdaf(definition: AggregateFunction): DeclaredUdaf {
  const adapt = (steps: Aggregator, prepare: Prepare): Aggregator => ({
    init: () => steps.init(),
    iterate: (state, ...args) => (prepare(args) ? steps.iterate(state, ...args) : state),
    terminatePartial: (state) => steps.terminatePartial(state),
    merge: (state, partial) => steps.merge(state, partial),
    terminate: (state) => steps.terminate(state),
  });
  return {
    name: definition.name,
    args: anything(),
    returns: t.computed('any', (call) => definition.bind(call).returns),
    setup: (call) => handingOn(call, definition.bind(call), adapt),
  };
}

function asUdtf(definition: TableFunction): DeclaredUdtf {
  const adapt = (steps: RowGenerator, prepare: Prepare): RowGenerator => ({
    process: (...args) => (prepare(args) ? steps.process(...args) : []),
    close: () => steps.close?.() ?? [],
  });
  return {
    name: definition.name,
    args: anything(),
    columns: (call) => definition.bind(call).columns,
    setup: (call) => handingOn(call, definition.bind(call), adapt),
  };
}

function directly(definition: FunctionDefinition): Direct<AnyFunction> {
  switch (definition.kind) {
    case 'udf':
      return direct(asUdf(definition), runScalar);
    case 'udaf':
      return direct(asUdaf(definition), runAggregate);
    case 'udtf':
      return direct(asUdtf(definition), runTable);
  }
}

/**
 * Makes a class in one of Hive's forms callable with plain values, as the short forms are. An engine takes the result
 * as it takes the class. A class's types are known only when it runs, so `Signature` is yours to state.
 */
export function callableClass<Signature extends AnyFunction = (...args: unknown[]) => unknown>({
  definition,
}: Defined): Direct<Signature> & Defined {
  return Object.assign(directly(definition) as Direct<Signature>, { definition });
}
