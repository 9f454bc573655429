import { canCast, type Field, typeName } from '@skep/core';
import { SkepError } from '../errors.js';
import { MAX_JOIN_DEPTH } from '../parse/limits.js';
import type { CommonTable, Query } from '../parse/query-syntax.js';
import { assign, keepColumns, passThrough, project } from '../plan/build.js';
import { reference } from '../plan/expression.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf, inputsOf } from '../plan/plan-tools.js';
import { bindCast } from './cast.js';
import { Pending, type QueryContext } from './context.js';
import type { Environment } from './environment.js';
import { bindExpression } from './expression.js';
import { bindGeneratingSelect } from './generating-select.js';
import { bindOrdering, sortAndLimit } from './ordering.js';
import { Scope } from './scope.js';
import { bindSelect } from './select.js';
import { bindSetOperation } from './set-operation.js';
import { joinSubqueries } from './subquery-join.js';
import { asRelation } from './table.js';
import { bindValues } from './values.js';

/** As in Hive, each common table sees all the others, even later ones. It is bound anew wherever it is used. */
export function withCommonTables({ commonTables }: Query, outside: QueryContext): QueryContext {
  const twice = commonTables.find(
    ({ name }, i) => commonTables.findIndex((other) => other.name.text === name.text) < i,
  );
  if (twice !== undefined) throw new SkepError(`WITH defines "${twice.name.written}" twice.`, twice.name.at);
  const seeing = (tables: readonly CommonTable[]): QueryContext => {
    const visible = new Map(outside.commonTables);
    for (const table of tables) {
      visible.set(table.name.text, {
        table,
        get context(): QueryContext {
          return seeing(commonTables.filter((other) => other !== table));
        },
      });
    }
    return { ...outside, commonTables: visible };
  };
  return commonTables.length === 0 ? outside : seeing(commonTables);
}

/** ORDER BY and LIMIT on rows that have nothing to them but their columns. */
function ordered(plan: Plan, query: Query, context: QueryContext): Plan {
  const columns = columnsOf(plan);
  const clause = {
    context,
    scope: new Scope(asRelation(plan, undefined).entries, context.outer),
    name: 'ORDER BY',
    pending: new Pending(),
  };
  const keys = bindOrdering(query, passThrough(columns), clause);
  return keepColumns(
    sortAndLimit(
      joinSubqueries(
        plan,
        keys.map(({ value }) => value),
        clause.pending,
      ),
      keys,
      query,
    ),
    columns,
  );
}

function bindQuery(query: Query, outside: QueryContext, into?: readonly Field[]): Plan {
  const context = withCommonTables(query, outside);
  const { body } = query;
  switch (body.kind) {
    case 'select': {
      const generated = bindGeneratingSelect(body, context);
      return generated === undefined ? bindSelect(body, query, context) : ordered(generated, query, context);
    }
    case 'values':
      return ordered(bindValues(body, context, into), query, context);
    case 'set':
      return ordered(bindSetOperation(body, context), query, context);
    case 'query':
      return ordered(bindQuery(body, context, into), query, context);
  }
}

function converted(plan: Plan, into: readonly Field[], { at }: Query, environment: Environment): Plan {
  const columns = columnsOf(plan);
  if (columns.length !== into.length) {
    const names = into.map(({ name }) => name).join(', ');
    throw new SkepError(
      `The query gives ${columns.length} columns, but there are ${into.length} to fill: ${names}.`,
      at,
    );
  }
  const assignments = into.map(({ name, type }, i) => {
    if (canCast(columns[i].type, type)) return assign(bindCast(reference(columns[i]), type, at, environment), name);
    throw new SkepError(
      `Column "${name}" is ${typeName(type)}, but the query gives it ${typeName(columns[i].type)}.`,
      at,
    );
  });
  return project(plan, assignments);
}

export function statementContext(environment: Environment): QueryContext {
  const { database } = environment;
  return {
    environment,
    database,
    commonTables: new Map(),
    expanding: [],
    expansions: { count: 0 },
    bindQuery,
    bindExpression,
  };
}

function joinDepth(plan: Plan): number {
  const below = inputsOf(plan).reduce((most, input) => Math.max(most, joinDepth(input)), 0);
  return below + (plan.kind === 'join' || plan.kind === 'lateral' ? 1 : 0);
}

/** Turns a statement's query into a typed plan, with the columns of `into` if it is to fill a table. */
export function bindStatementQuery(query: Query, environment: Environment, into?: readonly Field[]): Plan {
  const plan = bindQuery(query, statementContext(environment), into);
  if (joinDepth(plan) > MAX_JOIN_DEPTH) {
    throw new SkepError(
      `This chain of joins is longer than the limit of ${MAX_JOIN_DEPTH}. Store a part of it in a temporary table.`,
      query.at,
    );
  }
  const result = into === undefined ? plan : converted(plan, into, query, environment);
  environment.onPlan?.(result);
  return result;
}
