// A short form holds only its declaration. Fitting a query's calls to it takes every cast, which is left to whoever runs
// queries, so that a program that only calls the function does not bundle them.

import type {
  AggregateFunction,
  Declaration,
  DefinitionOf,
  FunctionDefinition,
  FunctionKind,
  HiveFunction,
  ScalarFunction,
  TableFunction,
} from './contract.js';
import {
  columnsOf,
  type DeclaredOverload,
  type DeclaredUdaf,
  type DeclaredUdf,
  type DeclaredUdtf,
  overloadsOf,
  setUpAggregate,
  setUpScalar,
  setUpTable,
} from './declaration.js';
import { functionInfo } from './info.js';
import { resolve, showParameters } from './resolve.js';

export function showSignature({ args, returns }: Pick<DeclaredOverload, 'args' | 'returns'>): string {
  return `${showParameters(args)}: ${returns.shape.label}`;
}

function scalarFunction(udf: DeclaredUdf): ScalarFunction {
  const overloads = overloadsOf(udf);
  const info = functionInfo(udf, overloads.map(showSignature));
  return {
    kind: 'udf',
    ...info,
    fuse: udf.fuse,
    fuseInPlace: udf.fuseInPlace,
    bind(given) {
      const { signature, call, binding } = resolve(info.name, overloads, given);
      const returns = signature.returns.shape.produce(call);
      return { ...binding, returns, instantiate: () => setUpScalar(signature, { ...call, returns }) };
    },
  };
}

function aggregateFunction(udaf: DeclaredUdaf): AggregateFunction {
  const info = functionInfo(udaf, [showSignature(udaf)]);
  return {
    kind: 'udaf',
    ...info,
    withinGroup: udaf.withinGroup === true,
    bind(given) {
      const { call, binding } = resolve(info.name, [udaf], given);
      const returns = udaf.returns.shape.produce(call);
      const classes = udaf.classes ?? [];
      return { ...binding, returns, classes, instantiate: () => setUpAggregate(udaf, { ...call, returns }) };
    },
  };
}

function tableFunction(udtf: DeclaredUdtf): TableFunction {
  const columns = typeof udtf.columns === 'function' ? '(...)' : showParameters(udtf.columns);
  const info = functionInfo(udtf, [`${showParameters(udtf.args)}: table${columns}`]);
  return {
    kind: 'udtf',
    ...info,
    bind(given) {
      const { call, binding } = resolve(info.name, [udtf], given);
      return { ...binding, columns: columnsOf(udtf, call), instantiate: () => setUpTable(udtf, call) };
    },
  };
}

const DEFINERS = { udf: scalarFunction, udaf: aggregateFunction, udtf: tableFunction };
const definitions = /* @__PURE__ */ new WeakMap<Declaration, FunctionDefinition>();

/** What an engine sees of a function. It is the same object each time. */
export function definitionOf<Kind extends FunctionKind>(fn: HiveFunction<Kind>): DefinitionOf<Kind> {
  if ('definition' in fn) return fn.definition;
  const { declaration } = fn;
  if (!definitions.has(declaration))
    definitions.set(declaration, DEFINERS[declaration.kind](declaration.source as never));
  return definitions.get(declaration) as DefinitionOf<Kind>;
}
