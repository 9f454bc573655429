// Calls of one function that share their first argument are computed together, at the first of them that is reached.

import type { Call, Fuse, ScalarBinding, ScalarFunction } from '@skep/core';
import type { RegisteredFunction } from '../../bind/environment.js';
import type { Expression, FunctionCall } from '../../plan/expression.js';
import { CallSite } from '../call-site.js';
import { checkResult, convertedArguments, guard, handOver } from './call.js';
import { type InPlaceResult, stretchOrString } from './in-place.js';
import type { Code, InPlace, Loop } from './loop.js';

/** The calls that one fused function computes, for each loop, by function and first argument. */
const fusions = new WeakMap<Loop, Map<string, { readonly calls: Call[]; readonly fused: Code }>>();

interface FusibleCall extends Pick<ScalarFunction, 'fuse' | 'fuseInPlace'> {
  readonly site: CallSite<ScalarBinding>;
  readonly args: readonly Expression[];
}

function asFusible(node: FunctionCall, loop: Loop): FusibleCall | undefined {
  const { definition } = loop.functions.findFunction(node.name) as RegisteredFunction;
  const { fuse, fuseInPlace } = definition as ScalarFunction;
  if (node.volatile || !(fuse || fuseInPlace)) return undefined;
  const site = new CallSite<ScalarBinding>(node, loop.functions);
  const args = convertedArguments(site);
  const isFusible =
    args[0]?.kind !== 'constant' &&
    node.args.slice(1).every((arg, i) => arg === args[i + 1] && arg.kind === 'constant' && arg.value !== null);
  return isFusible ? { site, args, fuse, fuseInPlace } : undefined;
}

/** Adds a call to those with the same key. Gives its index among them, and what `make` will make of them all. */
function joinFusion(key: string, call: Call, loop: Loop, make: (calls: readonly Call[]) => unknown): [number, Code] {
  const known = fusions.get(loop) ?? new Map();
  fusions.set(loop, known);
  if (!known.has(key)) {
    const calls: Call[] = [];
    known.set(key, { calls, fused: loop.later(() => make(calls)) });
  }
  const { calls, fused } = known.get(key);
  return [calls.push(call) - 1, fused];
}

function emitOnValue({ site, args }: FusibleCall, fuse: Fuse, loop: Loop): Code {
  const values = loop.values(args);
  const key = `fused ${site.invocation.name}(${values[0]})`;
  return loop.shared(`${key}${values}`, () => {
    const [index, fused] = joinFusion(key, site.call, loop, fuse);
    const results = loop.shared(key, () => {
      const all = loop.variable('null');
      const statement = `${all} = ${fused}(${handOver(values[0], site.binding.parameters[0], site, loop)});`;
      loop.block(`if (${values[0]} !== null)`, () => guard(statement, site, values, loop));
      return all;
    });
    const result = loop.variable(`${results} === null ? null : ${results}[${index}]`);
    guard(checkResult(result, site.binding.returns, site, loop), site, values, loop);
    return result;
  });
}

function emitOnBytes({ site, args, fuseInPlace }: FusibleCall, loop: Loop): InPlaceResult | undefined {
  if (fuseInPlace === undefined) return undefined;
  const [first, ...rest] = args;
  const range = loop.inPlace(first)?.range;
  if (range === undefined) return undefined;
  const [chunk, bounds] = [loop.ref(range.source), `${range.start}, ${range.end}`];
  const values = [`${chunk}.string(${bounds})`, ...loop.values(rest)];
  const key = `in place ${site.invocation.name}(${bounds})`;
  return loop.shared(`${key}${values}`, () => {
    const [index, reader] = joinFusion(key, site.call, loop, (calls) => fuseInPlace(calls, range.source));
    const isPresent = loop.shared(key, () => {
      const present = loop.variable(`!${loop.isNull(first)}`);
      guard(`if (${present}) ${reader}.read(${bounds});`, site, values, loop);
      return present;
    });
    const start = loop.variable(`${isPresent} ? ${reader}.spans[${index * 2}] : -1`);
    const [end, made] = [loop.variable(`${reader}.spans[${index * 2 + 1}]`), loop.variable('null')];
    const make = `${made} = ${reader}.result(${index}); ${checkResult(made, site.binding.returns, site, loop)}`;
    guard(`if (${start} < 0 && ${isPresent}) { ${make} }`, site, values, loop);
    return stretchOrString(chunk, start, end, made, loop);
  });
}

/** Gives undefined unless the function can read its first argument where that lies. */
export function emitInPlaceCall(node: FunctionCall, loop: Loop): InPlace | undefined {
  const call = asFusible(node, loop);
  return call && emitOnBytes(call, loop);
}

/** Gives undefined for a call that cannot be fused. */
export function emitFusedCall(node: FunctionCall, loop: Loop): Code | undefined {
  const call = asFusible(node, loop);
  const text = call && emitOnBytes(call, loop);
  if (text) return loop.shared(text.string, () => loop.variable(text.string));
  return call?.fuse && emitOnValue(call, call.fuse, loop);
}
