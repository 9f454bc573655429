import type { From, LateralView } from '../query-syntax.js';
import { readExpression } from '../read-ast/expression.js';
import { lowerCall } from './call.js';
import { call } from './call-node.js';
import type { QueryCursor } from './query-cursor.js';
import { tableAlias } from './table.js';
import { values } from './values.js';

type View = Omit<LateralView, 'kind' | 'input'>;

/** Reads any lateral views that come next, and returns what puts them on top of their input. */
export function lateralViews(cursor: QueryCursor): (input: From) => From {
  const views: View[] = [];
  while (cursor.acceptOneOf('lateral', ', lateral')) {
    views.push(cursor.expectOneOf('view', 'table') === 'view' ? functionView(cursor) : valuesView(cursor));
  }
  return (first) => views.reduce<From>((input, view) => ({ kind: 'lateral', input, ...view }), first);
}

/** `[OUTER] f(x) alias [AS a, b]`. */
function functionView(cursor: QueryCursor): View {
  const outer = cursor.accept('outer');
  const fragment = lowerCall(cursor);
  const lateralCall = fragment && readExpression(fragment);
  if (lateralCall?.kind !== 'call') throw cursor.expected('a table function, such as explode(x)');
  const alias = cursor.is('as') ? undefined : tableAlias(cursor);
  const columnNames = [];
  if (cursor.accept('as')) {
    do columnNames.push(cursor.name('a column name'));
    while (!cursor.is(', lateral') && cursor.accept(','));
  }
  return { call: lateralCall, outer, alias, columnNames };
}

/** `(VALUES (1, 2), (3, 4)) alias (a, b)` is `inline(array(struct(1, 2), struct(3, 4))) alias AS a, b`. */
function valuesView(cursor: QueryCursor): View {
  const { rows, at, columnNames = [] } = cursor.parenthesised(() => values(cursor));
  const structs = rows.map((row) => call('struct', row, at));
  return {
    call: call('inline', [call('array', structs, at)], at),
    outer: false,
    alias: tableAlias(cursor),
    columnNames: cursor.is('(') ? cursor.names() : columnNames,
  };
}
