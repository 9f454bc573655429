import type { CallContext, FunctionDefinition, HiveFunction } from '../functions/contract.js';
import { type Callable, callable } from '../functions/direct-call.js';
import { aggregateRows, directCall, directRows } from '../functions/invoke.js';
import * as t from '../functions/t.js';

type AnyFunction = (...args: never[]) => unknown;

/** A class checks its arguments itself, and may take and give any types. */
const ANY_CALL = { args: [/* @__PURE__ */ t.any.rest()], returns: t.any };

function direct(definition: FunctionDefinition, context: CallContext): AnyFunction {
  switch (definition.kind) {
    case 'udf':
      return directCall(definition, [ANY_CALL], context);
    case 'udaf':
      return (rows: Iterable<readonly unknown[]>) => aggregateRows(definition, ANY_CALL, rows, context);
    case 'udtf':
      return directRows(definition, ANY_CALL, context);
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
