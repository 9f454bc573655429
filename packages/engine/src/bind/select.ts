import { SkepError } from '../errors.js';
import type { Expression as Syntax } from '../parse/expression-syntax.js';
import type { Select } from '../parse/query-syntax.js';
import { distinct, extend, keepColumns, ONE_ROW } from '../plan/build.js';
import { type Expression, reference, UNKNOWN } from '../plan/expression.js';
import { columnsIn, fingerprint, idsOf, nodesOf, rewrite } from '../plan/expression-tools.js';
import type { Assignment, Plan, SortKey } from '../plan/plan.js';
import { mapAllExpressions } from '../plan/plan-tools.js';
import { type Clause, Pending, type QueryContext, settingIsOn } from './context.js';
import { bindConditions } from './expression.js';
import { bindFrom } from './from.js';
import { bindGroupBy, type Grouped, type Grouping, groupRows } from './grouping.js';
import { bindOrdering, type Ordering, outputsByName, sortAndLimit } from './ordering.js';
import { Scope } from './scope.js';
import { bindSelectList, itemAtPosition } from './select-list.js';
import { filterWithSubqueries, joinSubqueries } from './subquery-join.js';
import { addWindows } from './windows.js';

function bindGroupKey(key: Syntax, outputs: readonly Assignment[], clause: Clause): Expression {
  const { environment } = clause.context;
  const isPosition = key.kind === 'literal' && key.form === 'number';
  if (isPosition && settingIsOn(environment, 'hive.groupby.position.alias', false)) {
    const output = itemAtPosition(key, outputs);
    const computed = idsOf(
      [...clause.pending.aggregates.values(), ...[...clause.pending.windows.values()].map(({ call }) => call)].map(
        ({ column }) => column,
      ),
    );
    if (output && columnsIn([output.value]).some(({ id }) => computed.has(id)))
      throw new SkepError('GROUP BY cannot use an aggregate.', key.at);
    if (output !== undefined) return output.value;
  } else if (isPosition) {
    environment.context.notice(
      'As in Hive, a number in GROUP BY is a constant. To make it a position, SET hive.groupby.position.alias=true.',
    );
  }
  if (
    key.kind === 'identifier' &&
    !clause.scope.find([], key.name) &&
    outputs.some(({ column }) => column.name === key.name.text)
  ) {
    throw new SkepError(`Hive's GROUP BY cannot use the alias "${key.name.written}". Repeat its expression.`, key.at);
  }
  return clause.context.bindExpression(key, clause);
}

/** In HAVING and QUALIFY, an alias gives way only to a column that can be used there. */
function aliasClause(clause: Clause, outputs: readonly Assignment[], grouping: Grouping | undefined): Clause {
  const aliases = [...outputsByName(outputs)].map(([name, { value }]) => [name, value] as const);
  const keyNames = new Set(columnsIn(grouping?.keys ?? []).map(({ name }) => name));
  const preferred = grouping === undefined ? [] : aliases.filter(([name]) => !keyNames.has(name));
  return { ...clause, preferred: new Map(preferred), fallback: new Map(aliases) };
}

/** Groups the rows, and makes the subqueries that are still to be joined look at the groups. */
function group(input: Plan, grouping: Grouping, pending: Pending, later: readonly Expression[]): Grouped {
  const grouped = groupRows(input, grouping, pending);
  const windowed = [...pending.windows.values()].flatMap(({ call, partitionBy, orderBy }) => [
    ...call.args,
    ...partitionBy,
    ...orderBy.map((key) => key.value),
  ]);
  const mentioned: Expression[] = columnsIn([...later, ...windowed].map((expression) => grouped.regroup(expression)));
  const done = new Set<number>();
  for (const node of mentioned) {
    const subquery = node.kind === 'column' && !done.has(node.id) ? pending.subqueries.get(node.id) : undefined;
    if (subquery === undefined) continue;
    const use =
      subquery.use.kind === 'any'
        ? {
            ...subquery.use,
            comparison: grouped.regroup(subquery.use.comparison),
            text: subquery.use.text && grouped.regroup(subquery.use.text),
          }
        : subquery.use;
    pending.subqueries.set(subquery.column.id, {
      ...subquery,
      use,
      plan: mapAllExpressions(subquery.plan, grouped.regroup),
    });
    done.add(subquery.column.id);
    if (use.kind === 'any') mentioned.push(...columnsIn([use.comparison]));
  }
  return grouped;
}

/** Makes sort keys use the outputs where they can, which after DISTINCT they must. */
function overOutputs(keys: readonly SortKey[], outputs: readonly Assignment[], isDistinct: boolean): SortKey[] {
  if (keys.length === 0) return [];
  const columns = new Map(outputs.map(({ column, value }) => [fingerprint(value), reference(column)]));
  const reuse = (node: Expression): Expression | undefined =>
    node.kind === 'constant' ? node : columns.get(fingerprint(node));
  const rewritten = keys.map((key) => ({ ...key, value: rewrite(key.value, reuse) }));
  const own = idsOf(outputs.map(({ column }) => column));
  const stray = isDistinct ? columnsIn(rewritten.map(({ value }) => value)).find(({ id }) => !own.has(id)) : undefined;
  if (stray !== undefined)
    throw new SkepError(`With DISTINCT, ORDER BY can use only what is selected, and "${stray.name}" is not.`, stray.at);
  return rewritten;
}

/** The clauses of a SELECT, in the order in which they apply. `bindOutputs` binds the select list. */
export function bindSelect(
  select: Select,
  ordering: Ordering,
  context: QueryContext,
  bindOutputs = (clause: Clause): Assignment[] => bindSelectList(select.items, clause),
): Plan {
  const from = select.from === undefined ? { plan: ONE_ROW, entries: [] } : bindFrom(select.from, context);
  const pending = new Pending();
  const plain = { context, scope: new Scope(from.entries, context.outer), pending };
  const input = filterWithSubqueries(from.plan, bindConditions(select.where, { ...plain, name: 'WHERE' }), pending);

  const windows = new Map(select.windows.map(({ name, window }) => [name.text, window]));
  const clause: Clause = { ...plain, name: 'SELECT', allowsAggregates: true, windows };
  const items = bindOutputs(clause);
  const bindKey = (key: Syntax): Expression => bindGroupKey(key, items, { ...plain, name: 'GROUP BY' });
  const grouping = select.groupBy && bindGroupBy(select.groupBy, bindKey, select.at);
  const filtering = (select.having ?? select.qualify) ? aliasClause(clause, items, grouping) : clause;
  const having = bindConditions(select.having, { ...filtering, name: 'HAVING', windows: undefined });
  const qualify = bindConditions(select.qualify, { ...filtering, name: 'QUALIFY' });
  const order = bindOrdering(ordering, items, clause);

  const isGrouped = grouping !== undefined || pending.aggregates.size > 0 || pending.groupings.length > 0;
  if (select.having && !isGrouped && !nodesOf([...having, ...items.map(({ value }) => value)]).includes(UNKNOWN)) {
    throw new SkepError('HAVING needs GROUP BY or an aggregate. Use WHERE to filter rows.', select.having.at);
  }
  const later = [...items.map(({ value }) => value), ...having, ...qualify, ...order.map(({ value }) => value)];
  const grouped = isGrouped ? group(input, grouping ?? { keys: [] }, pending, later) : undefined;
  const regroup = grouped?.regroup ?? ((expression: Expression): Expression => expression);
  const outputs = items.map(({ column, value }) => ({ column, value: regroup(value) }));
  const columns = outputs.map(({ column }) => column);
  const keys = overOutputs(
    order.map((key) => ({ ...key, value: regroup(key.value) })),
    outputs,
    select.distinct,
  );

  let plan = filterWithSubqueries(grouped?.plan ?? input, having.map(regroup), pending);
  plan = filterWithSubqueries(addWindows(plan, pending, regroup), qualify.map(regroup), pending);
  plan = extend(
    joinSubqueries(
      plan,
      [...outputs, ...keys].map(({ value }) => value),
      pending,
    ),
    outputs,
  );
  if (select.distinct) plan = distinct(keepColumns(plan, columns));
  return keepColumns(sortAndLimit(plan, keys, ordering), columns);
}
