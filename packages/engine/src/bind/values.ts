import type { Field } from '@skep/core';
import { SkepError } from '../errors.js';
import type { Values } from '../parse/query-syntax.js';
import { assign, ONE_ROW, project } from '../plan/build.js';
import type { Constant, Expression } from '../plan/expression.js';
import type { Plan } from '../plan/plan.js';
import { bindCast } from './cast.js';
import { Pending, type QueryContext } from './context.js';
import { Scope } from './scope.js';
import { commonFields, unionAll } from './set-operation.js';
import { joinSubqueries } from './subquery-join.js';
import { picksOf } from './table.js';

function allConstant(rows: readonly Expression[][]): rows is Constant[][] {
  return rows.every((row) => row.every((value) => value.kind === 'constant'));
}

/** Under an INSERT, each value goes straight to its column's type, so the rows need have no type in common. */
export function bindValues(values: Values, context: QueryContext, into?: readonly Field[]): Plan {
  const clause = { context, scope: new Scope([], context.outer), name: 'VALUES', pending: new Pending() };
  const bound = values.rows.map((row) => row.map((value) => context.bindExpression(value, clause)));
  const places = values.rows.map((row) => row[0]?.at ?? values.at);
  const names = bound[0].map((_, i) => values.columnNames?.[i]?.text ?? `col${i + 1}`);
  const odd = into ? bound.findIndex((row) => row.length !== into.length) : -1;
  if (odd >= 0)
    throw new SkepError(
      `This row has ${bound[odd].length} values, but there are ${into?.length} columns to fill.`,
      places[odd],
    );
  const fields = into ?? commonFields(bound, names, 'row of VALUES', places);
  const rows = bound.map((row, r) =>
    row.map((value, i) => bindCast(value, fields[i].type, values.rows[r][i].at, context.environment)),
  );
  if (allConstant(rows))
    return { kind: 'values', picks: picksOf(fields), rows: rows.map((row) => row.map(({ value }) => value)) };
  return unionAll(
    rows.map((row) =>
      project(
        joinSubqueries(ONE_ROW, row, clause.pending),
        row.map((value, i) => assign(value, fields[i].name)),
      ),
    ),
  );
}
