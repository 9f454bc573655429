import type { CallContext, FunctionDefinition, HiveFunction } from '../functions/contract.js';
import { type Callable, callable } from '../functions/direct-call.js';
import { aggregateRows, directCall, directRows } from '../functions/invoke.js';

type AnyFunction = (...args: never[]) => unknown;

function direct(definition: FunctionDefinition, context: CallContext): AnyFunction {
  switch (definition.kind) {
    case 'udf':
      return directCall(definition, [], context);
    case 'udaf':
      return (rows: Iterable<readonly unknown[]>) => aggregateRows(definition, { args: [] }, rows, context);
    case 'udtf':
      return directRows(definition, { args: [] }, context);
  }
}

/**
 * Makes a class in one of Hive's forms callable with plain values, as the short forms are. An engine takes the result
 * as it takes the class. A class's types are known only when it runs, so `Direct` is yours to state.
 */
export function callableClass<Direct extends AnyFunction = (...args: unknown[]) => unknown>({
  definition,
}: HiveFunction): Callable<FunctionDefinition, Direct> {
  return callable(definition, (context) => direct(definition, context) as Direct);
}
