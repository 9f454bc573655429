import type { AggregateBinding, HiveType } from '@skep/core';
import { SkepError } from '../errors.js';
import { ownAggregates } from '../execute/aggregate/own-aggregates.js';
import { CallSite } from '../execute/call-site.js';
import type { Call } from '../parse/expression-syntax.js';
import { type Expression, newColumn, reference } from '../plan/expression.js';
import { columnsIn, fingerprint, idsOf } from '../plan/expression-tools.js';
import type { AggregateCall } from '../plan/plan.js';
import { bindArguments, bindSortKeys } from './arguments.js';
import { type Clause, Pending } from './context.js';
import { checkArity } from './operator.js';
import { unknownFunction } from './unknown-function.js';

function isCountStar({ name, args, distinct }: Call): boolean {
  return name === 'count' && !distinct && args.length === 1 && args[0].kind === 'star';
}

/** Checks a call of an aggregate, whether over groups or over a window. */
export function describeAggregate(call: Call, clause: Clause): AggregateCall {
  const { name, at, withinGroup } = call;
  const { environment } = clause.context;
  const found = environment.findFunction(name);
  const own = found === undefined ? ownAggregates.get(name) : undefined;
  if (found === undefined && own === undefined) throw unknownFunction(call, environment);
  const definition = found !== undefined && 'definition' in found ? found.definition : undefined;
  if (own === undefined && definition?.kind !== 'udaf')
    throw new SkepError(`${name} is not an aggregate or a window function.`, at);
  if (withinGroup !== undefined && !(definition?.kind === 'udaf' && definition.withinGroup)) {
    throw new SkepError(`${name} cannot take WITHIN GROUP.`, at);
  }
  if (call.ignoreNulls) throw new SkepError(`${name} cannot take IGNORE NULLS.`, at);

  const column = (type: HiveType): AggregateCall['column'] => newColumn(name, type);
  const given = isCountStar(call) ? [] : bindArguments(call, clause);
  if (own !== undefined) {
    checkArity(name, own, given.length, at);
    const { args, type } = own.bind(given, { name, at, environment });
    return { name, args, at, own: true, column: column(type) };
  }
  const keys = withinGroup && bindSortKeys(withinGroup, clause);
  const order = keys?.map(({ descending, nullsFirst }) => ({ descending, nullsFirst }));
  const invocation = { name, args: [...given, ...(keys?.map((key) => key.value) ?? [])], at, order };
  return {
    ...invocation,
    own: false,
    column: column(new CallSite<AggregateBinding>(invocation, environment).binding.returns),
  };
}

/** In a subquery, an aggregate of nothing but the outer query's columns is the outer query's. */
function belongsOutside(call: Call, { context, scope }: Clause): boolean {
  const used = columnsIn(bindArguments(call, { context, scope, pending: new Pending(), name: 'an aggregate' }));
  const own = idsOf(scope.entries.map(({ column }) => column));
  return used.length > 0 && !used.some(({ id }) => own.has(id));
}

export function bindAggregateCall(call: Call, clause: Clause): Expression {
  if (!clause.allowsAggregates) {
    const { outerClause } = clause.context;
    if (outerClause?.allowsAggregates && !isCountStar(call) && belongsOutside(call, clause))
      return bindAggregateCall(call, outerClause);
    const advice = clause.name === 'WHERE' ? ' Use HAVING to filter groups.' : '';
    throw new SkepError(`The aggregate ${call.name} cannot be used in ${clause.name}.${advice}`, call.at);
  }
  const { context, scope, pending } = clause;
  const aggregate = {
    ...describeAggregate(call, { context, scope, pending, name: 'an aggregate' }),
    distinct: call.distinct === true,
  };
  const key = JSON.stringify([call.name, aggregate.distinct, aggregate.order, aggregate.args.map(fingerprint)]);
  const shared = pending.aggregates.get(key) ?? aggregate;
  pending.aggregates.set(key, shared);
  return reference(shared.column, call.at);
}
