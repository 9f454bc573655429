import type { From, LateralView } from '../parse/query-syntax.js';
import { bindArguments } from './arguments.js';
import { Pending, type QueryContext } from './context.js';
import { bindJoin } from './join.js';
import { type Relation, Scope } from './scope.js';
import { joinSubqueries } from './subquery-join.js';
import { asRelation, bindTable } from './table.js';
import { bindTableFunction } from './table-function.js';

function bindLateralView({ input, call, outer, alias, columnNames }: LateralView, context: QueryContext): Relation {
  const { plan, entries } = bindFrom(input, context);
  const pending = new Pending();
  const args = bindArguments(call, {
    context,
    scope: new Scope(entries, context.outer),
    name: 'LATERAL VIEW',
    pending,
  });
  const picks = bindTableFunction(call, args, columnNames, context.environment);
  return {
    plan: {
      kind: 'lateral',
      input: joinSubqueries(plan, args, pending),
      call: { name: call.name, args, at: call.at },
      picks,
      outer,
    },
    entries: [...entries, ...picks.map(({ column }) => ({ name: column.name, column, table: alias?.text }))],
  };
}

export function bindFrom(from: From, context: QueryContext): Relation {
  const computed = context.environment.computed?.get(from);
  if (computed) return computed;
  switch (from.kind) {
    case 'table':
      return bindTable(from, context);
    case 'derived':
      return asRelation(context.bindQuery(from.query, context), from.alias?.text, from.columnNames);
    case 'join':
      return bindJoin(from, bindFrom(from.left, context), bindFrom(from.right, context), context);
    case 'lateral':
      return bindLateralView(from, context);
  }
}
