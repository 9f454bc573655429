import type { AggregateBinding, Aggregator } from '@skep/core';
import type { AggregateCall } from '../../plan/plan.js';
import { CallSite } from '../call-site.js';
import type { Functions } from '../runtime.js';
import type { Accumulator } from './accumulator.js';
import { FunctionStates } from './function-states.js';
import { ownAggregates } from './own-aggregates.js';

export async function createAccumulator(call: AggregateCall, functions: Functions): Promise<Accumulator> {
  const own = call.own ? ownAggregates.get(call.name) : undefined;
  if (own !== undefined) return own.accumulate(call, functions);
  const site = new CallSite<AggregateBinding>(call, functions);
  return new FunctionStates(site, (await site.instantiate()) as Aggregator);
}
