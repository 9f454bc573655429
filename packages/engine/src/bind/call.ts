import type { ScalarBinding, SimpleKind } from '@skep/core';
import { SkepError } from '../errors.js';
import { ownAggregates } from '../execute/aggregate/own-aggregates.js';
import { CallSite } from '../execute/call-site.js';
import { folded } from '../execute/compile/evaluate.js';
import { windowFunctions } from '../execute/window/functions.js';
import { findOperator } from '../operators/index.js';
import { once } from '../operators/once.js';
import type { Call } from '../parse/expression-syntax.js';
import { type Expression, UNKNOWN } from '../plan/expression.js';
import { allOf, anyOf } from '../plan/expression-tools.js';
import { bindAggregateCall } from './aggregate-call.js';
import { bindArguments } from './arguments.js';
import { bindCast } from './cast.js';
import type { Clause } from './context.js';
import type { Environment, Macro, RegisteredFunction } from './environment.js';
import { bindHypothetical, isHypothetical } from './hypothetical.js';
import { bindGrouping } from './names.js';
import { applyOperator, checkArity } from './operator.js';
import { Scope } from './scope.js';
import { unknownFunction } from './unknown-function.js';
import { bindWindowCall } from './window-call.js';

/** `int(x)` is `CAST(x AS INT)`. */
const CAST_FUNCTIONS = new Set(
  'boolean tinyint smallint int bigint float double string binary date timestamp interval_year_month interval_day_time'.split(
    ' ',
  ),
);

function refuseAggregateSyntax({ name, distinct, withinGroup, ignoreNulls, at }: Call): void {
  const extra = distinct ? 'DISTINCT' : withinGroup ? 'WITHIN GROUP' : ignoreNulls ? 'IGNORE NULLS' : undefined;
  if (extra !== undefined) throw new SkepError(`${name} is not an aggregate, so it cannot take ${extra}.`, at);
}

function bindScalar(
  { name, at }: Call,
  { definition, foreign }: RegisteredFunction,
  args: Expression[],
  environment: Environment,
): Expression {
  const { returns } = new CallSite<ScalarBinding>({ name, args, at }, environment).binding;
  return folded(
    { kind: 'call', name, args, at, type: returns, volatile: !definition.deterministic, foreign },
    environment,
  );
}

function expandMacro(call: Call, { parameters, body }: Macro, args: Expression[], clause: Clause): Expression {
  const { name, at } = call;
  const { context } = clause;
  if (context.expanding.includes(name)) throw new SkepError(`The macro ${name} calls itself.`, at);
  const usage = `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;
  checkArity(name, { name, usage, arity: [parameters.length, parameters.length] }, args.length, at);
  const withArguments = (bound: readonly Expression[]): Expression => {
    if (bound.length < args.length) {
      const value = bindCast(args[bound.length], parameters[bound.length].type, at, context.environment);
      return once(value, (shared) => withArguments([...bound, shared]));
    }
    return context.bindExpression(body, {
      context: { ...context, expanding: [...context.expanding, name] },
      scope: new Scope([]),
      name: 'a macro',
      pending: clause.pending,
      preferred: new Map(parameters.map((parameter, i) => [parameter.name, bound[i]])),
    });
  };
  return withArguments([]);
}

/** `(a, b) IN ((1, 2), (3, 4))` compares field by field, each pair in a type of its own. */
function bindTupleMembership({ args, at }: Call, clause: Clause): Expression | undefined {
  if (!args.every((arg) => arg.kind === 'call' && arg.name === 'struct')) return undefined;
  const [subject, ...items] = (args as Call[]).map((tuple) => bindArguments(tuple, clause));
  if (items.some((item) => item.length !== subject.length))
    throw new SkepError('Each item of this IN needs as many values as its left side.', at);
  const equals = (value: Expression, i: number): Expression =>
    applyOperator('=', [subject[i], value], at, clause.context.environment);
  return anyOf(items.map((item) => allOf(item.map(equals))));
}

export function bindCall(call: Call, clause: Clause): Expression {
  const { name, at } = call;
  const { environment } = clause.context;
  const operator = findOperator(name)?.bind === undefined ? undefined : findOperator(name);
  const found = environment.findFunction(name);
  const kind = found === undefined ? undefined : 'definition' in found ? found.definition.kind : found.kind;
  if (found === undefined && isHypothetical(call)) return bindHypothetical(call, clause);
  if (call.over !== undefined || (kind === undefined && windowFunctions.has(name))) return bindWindowCall(call, clause);
  if (kind === 'udaf' || (kind === undefined && ownAggregates.has(name))) return bindAggregateCall(call, clause);
  if (kind === 'udtf') {
    throw new SkepError(
      `${name} is a table function. Make it the only item of a select list, or use LATERAL VIEW.`,
      at,
    );
  }
  if (found === undefined && CAST_FUNCTIONS.has(name) && call.args.length === 1) {
    return bindCast(bindArguments(call, clause)[0], { kind: name as SimpleKind }, at, environment);
  }
  if (found === undefined && operator === undefined && name !== 'grouping') throw unknownFunction(call, environment);
  if (kind === 'unloaded') return bindUnloaded(call, clause);
  refuseAggregateSyntax(call);
  const tuples = name === 'in' ? bindTupleMembership(call, clause) : undefined;
  if (tuples !== undefined) return tuples;
  const args = bindArguments(call, clause);
  if (found === undefined)
    return operator ? applyOperator(name, args, at, environment) : bindGrouping(args, at, clause);
  return 'definition' in found
    ? bindScalar(call, found, args, environment)
    : expandMacro(call, found as Macro, args, clause);
}

/** Nothing is known of it, not even whether it is an aggregate, so its type fits anywhere and it uses no column. */
function bindUnloaded(call: Call, clause: Clause): Expression {
  bindArguments(call, clause);
  return UNKNOWN;
}
