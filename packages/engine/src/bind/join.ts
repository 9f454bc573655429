import { BOOLEAN } from '@skep/core';
import { SkepError } from '../errors.js';
import type { Join } from '../parse/query-syntax.js';
import { assign, extend, filter } from '../plan/build.js';
import { type Column, type Expression, newColumn, reference } from '../plan/expression.js';
import { allOf, columnsIn, idsOf, test } from '../plan/expression-tools.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf, expressionsOf, operatorsOf } from '../plan/plan-tools.js';
import { Pending, type QueryContext } from './context.js';
import { bindConditions } from './expression.js';
import { applyOperator } from './operator.js';
import { type Relation, Scope, type ScopeEntry } from './scope.js';
import { filterWithSubqueries, joinSubqueries } from './subquery-join.js';

function checkAliases(left: Relation, right: Relation, { at }: Join): void {
  const key = ({ database, table }: ScopeEntry): string => JSON.stringify([database, table]);
  const taken = new Set(left.entries.map(key));
  const clash = right.entries.find((entry) => entry.table !== undefined && taken.has(key(entry)));
  if (clash !== undefined)
    throw new SkepError(`Two tables here are called "${clash.table}". Give one another alias.`, at);
}

/** The pairs of columns that USING names. */
function usingPairs({ using = [] }: Join, sides: readonly Relation[]): Column[][] {
  const scopes = using.length === 0 ? [] : sides.map(({ entries }) => new Scope(entries));
  return using.map((name) =>
    scopes.map((scope) => {
      const column = scope.findHere([], name);
      if (column === undefined) throw scope.unknownColumn([], name);
      return column;
    }),
  );
}

/** In the condition of an outer join, a subquery is joined to the one side that it looks at. */
function withSubqueries(sides: readonly Plan[], conditions: readonly Expression[], pending: Pending): Plan[] {
  const own = sides.map((side) => idsOf(columnsOf(side)));
  const mentions: Expression[][] = [[], []];
  for (const { column, plan, use, at } of pending.subqueries.values()) {
    const used = columnsIn([
      ...operatorsOf(plan).flatMap(expressionsOf),
      ...(use.kind === 'any' ? [use.comparison] : []),
    ]);
    const [usesLeft, usesRight] = own.map((ids) => used.some(({ id }) => ids.has(id)));
    if (usesLeft && usesRight)
      throw new SkepError('A subquery in the ON of an outer or semi join can use the columns of one side only.', at);
    if (idsOf(columnsIn(conditions)).has(column.id)) mentions[usesLeft ? 0 : 1].push(reference(column));
  }
  return sides.map((side, i) => joinSubqueries(side, mentions[i], pending));
}

function joinPlan(
  { type, at }: Join,
  sides: readonly Plan[],
  conditions: readonly Expression[],
  pending: Pending,
): Plan {
  if (type === 'inner') {
    return filterWithSubqueries(
      { kind: 'join', type, left: sides[0], right: sides[1], condition: allOf([]) },
      conditions,
      pending,
    );
  }
  const [left, right] = withSubqueries(sides, conditions, pending);
  const join = { kind: 'join', left, right, condition: allOf(conditions), at } as const;
  if (type !== 'semi' && type !== 'anti') return { ...join, type };
  const mark = newColumn('_found', BOOLEAN);
  return filter({ ...join, type: 'mark', mark }, [type === 'semi' ? reference(mark) : test('not', reference(mark))]);
}

export function bindJoin(join: Join, left: Relation, right: Relation, context: QueryContext): Relation {
  const { environment } = context;
  checkAliases(left, right, join);
  const entries = [...left.entries, ...right.entries];
  const pending = new Pending();
  const pairs = usingPairs(join, [left, right]);
  const apply = (name: string, pair: readonly Column[]): Expression =>
    applyOperator(
      name,
      pair.map((column) => reference(column)),
      join.at,
      environment,
    );
  const conditions = [
    ...pairs.map((pair) => apply('=', pair)),
    ...bindConditions(join.on, { context, scope: new Scope(entries, context.outer), name: 'ON', pending }),
  ];
  const plan = joinPlan(join, [left.plan, right.plan], conditions, pending);
  if (join.type === 'semi' || join.type === 'anti') return { plan, entries: left.entries };

  // Each USING column comes first, and once, with the value of whichever side is there.
  const merged = pairs.map((pair, i) =>
    assign(
      join.type === 'full' ? apply('coalesce', pair) : reference(pair[join.type === 'right' ? 1 : 0]),
      join.using?.[i].text,
    ),
  );
  const replaced = idsOf(pairs.flat());
  return {
    plan: extend(plan, merged),
    entries: [
      ...merged.map(({ column }) => ({ name: column.name, column })),
      ...entries.map((entry) => (replaced.has(entry.column.id) ? { ...entry, qualifiedOnly: true } : entry)),
    ],
  };
}
