import { isNumericType, isTemporalType, isTextType } from '@skep/core';
import { SkepError } from '../errors.js';
import { windowFunctions } from '../execute/window/functions.js';
import type { Call, Frame, Window } from '../parse/expression-syntax.js';
import { type Expression, newColumn, reference, UNKNOWN } from '../plan/expression.js';
import { fingerprint } from '../plan/expression-tools.js';
import type { AggregateCall, SortKey } from '../plan/plan.js';
import { didYouMean } from '../suggest.js';
import { describeAggregate } from './aggregate-call.js';
import { bindArguments, bindSortKeys } from './arguments.js';
import type { Clause, Pending, PendingWindow } from './context.js';
import { checkArity } from './operator.js';
import { windowOrdering } from './windows.js';

/** With no ORDER BY all rows are peers, so this is then the whole partition. */
const DEFAULT_FRAME: Frame = { unit: 'range', start: Number.NEGATIVE_INFINITY, end: 0 };

/** Fills in what a window leaves to the named one that it extends. */
function completed(window: Window, named: ReadonlyMap<string, Window>, seen: readonly string[] = []): Window {
  if (window.base === undefined) return window;
  const { text, written, at } = window.base;
  const found = seen.includes(text) ? undefined : named.get(text);
  if (found === undefined)
    throw new SkepError(`Unknown window "${written}".${seen.length > 0 ? '' : didYouMean(text, named.keys())}`, at);
  const base = completed(found, named, [...seen, text]);
  return {
    partitionBy: window.partitionBy.length > 0 ? window.partitionBy : base.partitionBy,
    orderBy: window.orderBy.length > 0 ? window.orderBy : base.orderBy,
    frame: window.frame ?? base.frame,
  };
}

function checkFrame({ unit, start, end }: Frame, orderBy: readonly SortKey[], { at }: Call): void {
  if (unit === 'rows' || ![start, end].some((bound) => bound !== 0 && Number.isFinite(bound))) return;
  const type = orderBy[0]?.value.type;
  if (
    orderBy.length > 1 ||
    (type && !(isNumericType(type) || isTemporalType(type) || isTextType(type) || type.kind === 'boolean'))
  ) {
    throw new SkepError(
      'RANGE with a distance needs one ORDER BY key, a number or a time. Use ROWS to count rows.',
      at,
    );
  }
}

function describeWindowFunction(call: Call, clause: Clause): AggregateCall {
  const { name, at } = call;
  const own = windowFunctions.get(name);
  if (own === undefined) return describeAggregate(call, clause);
  const extra = call.distinct
    ? 'DISTINCT'
    : call.withinGroup
      ? 'WITHIN GROUP'
      : call.ignoreNulls && !own.skipsNulls && 'IGNORE NULLS';
  if (extra) throw new SkepError(`${name} cannot take ${extra}.`, at);
  const given = bindArguments(call, clause);
  checkArity(name, own, given.length, at);
  const { args, type } = own.bind(given, { name, at, environment: clause.context.environment });
  return { name, args, at, own: true, column: newColumn(name, type) };
}

/** A call that is written twice is worked out once. */
function shared(window: PendingWindow, { windows }: Pending): PendingWindow {
  const { name, args, order, frame, distinct, ignoreNulls } = window.call;
  const key = JSON.stringify([
    windowOrdering(window),
    name,
    args.map(fingerprint),
    order,
    frame.unit,
    `${frame.start} ${frame.end}`,
    distinct,
    ignoreNulls,
  ]);
  if (!windows.has(key)) windows.set(key, window);
  return windows.get(key) as PendingWindow;
}

export function bindWindowCall(call: Call, outside: Clause): Expression {
  const { name, at } = call;
  const over = call.over ?? (name === 'lead' || name === 'lag' ? outside.enclosingWindow : undefined);
  if (over === undefined)
    throw new SkepError(`${name} needs a window, as in ${name}(...) OVER (PARTITION BY ... ORDER BY ...).`, at);
  if (outside.windows === undefined) {
    throw new SkepError(
      `A window function cannot be used in ${outside.name}. Compute it in a subquery, or use QUALIFY.`,
      at,
    );
  }
  const window = completed(over, outside.windows);
  const clause = {
    ...outside,
    preferred: undefined,
    fallback: outside.windowAliases ?? outside.fallback,
    enclosingWindow: window,
  };
  const partitionBy = window.partitionBy.map((key) => clause.context.bindExpression(key, clause));
  const orderBy = bindSortKeys(window.orderBy, clause);
  const frame = window.frame ?? DEFAULT_FRAME;
  checkFrame(frame, orderBy, call);
  const found = clause.context.environment.findFunction(name);
  if (found !== undefined && 'kind' in found && found.kind === 'unloaded') return UNKNOWN;
  const described = describeWindowFunction(call, clause);
  const windowCall = { ...described, frame, distinct: call.distinct === true, ignoreNulls: call.ignoreNulls === true };
  return reference(shared({ partitionBy, orderBy, call: windowCall }, clause.pending).call.column, at);
}
