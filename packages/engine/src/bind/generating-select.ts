// The two forms of SELECT whose list is the input of something else: a table function, and TRANSFORM.

import { STRING } from '@skep/core';
import type { Call } from '../parse/expression-syntax.js';
import type { Select, Transform } from '../parse/query-syntax.js';
import { assign, distinct, keepColumns } from '../plan/build.js';
import { type Expression, newColumn, reference } from '../plan/expression.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import { bindArguments } from './arguments.js';
import type { QueryContext } from './context.js';
import { bindSelect } from './select.js';
import { bindTableFunction, isTableFunction } from './table-function.js';

const UNORDERED = { orderBy: [], sortBy: [], distributeBy: [] };
const KEY_AND_VALUE = [
  { name: 'key', type: STRING },
  { name: 'value', type: STRING },
];

function bindTransform(select: Select, { columns, ...transform }: Transform, context: QueryContext): Plan {
  return {
    kind: 'script',
    ...transform,
    input: bindSelect(select, UNORDERED, { ...context, feedsScript: true }),
    columns: (columns ?? KEY_AND_VALUE).map(({ name, type }) => newColumn(name, type)),
    lastColumnTakesRest: columns === undefined,
  };
}

function bindTableSelect(select: Select, call: Call, context: QueryContext): Plan {
  let given: Expression[] = [];
  const input = bindSelect({ ...select, distinct: false }, UNORDERED, context, (clause) => {
    given = bindArguments(call, clause);
    return given.map((arg) => assign(arg));
  });
  const args = given.map((arg, i) => (arg.kind === 'constant' ? arg : reference(columnsOf(input)[i])));
  const picks = bindTableFunction(call, args, select.items[0].aliases, context.environment);
  const lateral: Plan = { kind: 'lateral', input, call: { name: call.name, args, at: call.at }, picks, outer: false };
  const plan = keepColumns(
    lateral,
    picks.map(({ column }) => column),
  );
  return select.distinct ? distinct(plan) : plan;
}

/** Gives undefined for an ordinary SELECT. */
export function bindGeneratingSelect(select: Select, context: QueryContext): Plan | undefined {
  if (select.transform !== undefined) return bindTransform(select, select.transform, context);
  const [first, ...others] = select.items;
  if (
    first.value.kind !== 'call' ||
    others.length > 0 ||
    !isTableFunction(first.value, first.aliases, context.environment)
  )
    return undefined;
  return bindTableSelect(select, first.value, context);
}
