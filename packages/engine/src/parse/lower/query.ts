import type { Span } from '../../errors.js';
import { missing } from '../query-errors.js';
import type { CommonTable, Query, SetOperation } from '../query-syntax.js';
import { cover } from '../span.js';
import { unsupported } from '../syntax-error.js';
import { clause, distribution, orderItems } from './ordering.js';
import type { QueryCursor } from './query-cursor.js';
import { select, startsSelect } from './select.js';
import { values } from './values.js';

type Body = Query['body'];

/**
 * Cuts a query into its SELECTs, which the grammar then parses one at a time. Given a whole query it would refuse
 * INTERSECT and EXCEPT, hang a final ORDER BY on the last branch of a UNION, and slow steeply with nesting.
 */
export function query(cursor: QueryCursor): Query {
  if (cursor.atEnd) throw missing(cursor, 'a query');
  const { at } = cursor;
  const commonTables = cursor.accept('with') ? cursor.commaList(() => commonTable(cursor)) : [];
  const body = setOperations(cursor);
  const bodyEnd = cursor.position;
  const orderBy = clause(cursor, 'order') ? orderItems(cursor) : [];
  const tail = { orderBy, ...distribution(cursor), ...limit(cursor) };
  if (commonTables.length === 0 && cursor.position === bodyEnd) return asQuery(body);
  return { kind: 'query', commonTables, body, ...tail, at: cursor.spanFrom(at) };
}

export function subquery(cursor: QueryCursor): Query {
  return cursor.parenthesised(() => query(cursor));
}

export function asQuery(body: Body): Query {
  if (body.kind === 'query') return body;
  return { kind: 'query', commonTables: [], body, orderBy: [], distributeBy: [], sortBy: [], at: body.at };
}

function commonTable(cursor: QueryCursor): CommonTable {
  if (cursor.is('recursive') && !cursor.is('recursive as') && !cursor.is('recursive (')) {
    throw unsupported('WITH RECURSIVE', cursor.at);
  }
  const name = cursor.name('a name for the query');
  const columnNames = cursor.is('(') && !cursor.isSubquery() ? cursor.names() : undefined;
  cursor.expect('as');
  return { name, columnNames, query: subquery(cursor) };
}

/** In Hive, unlike the standard, INTERSECT binds no tighter than UNION. */
function setOperations(cursor: QueryCursor): Body {
  let body = operand(cursor);
  let run: (SetOperation & { operands: Query[]; at: Span }) | undefined;
  for (;;) {
    const word = cursor.acceptOneOf('union', 'intersect', 'except', 'minus');
    if (!word) return body;
    const operator = word === 'minus' ? 'except' : word;
    const all = cursor.acceptOneOf('all', 'distinct') === 'all';
    if (run?.operator !== operator || run.all !== all) {
      run = { kind: 'set', operator, all, operands: [asQuery(body)], at: body.at };
      body = run;
    }
    const right = asQuery(operand(cursor));
    run.operands.push(right);
    run.at = cover(run.at, right.at);
  }
}

function operand(cursor: QueryCursor): Body {
  if (cursor.is('(')) return subquery(cursor);
  if (cursor.is('values')) return values(cursor);
  if (startsSelect(cursor) || cursor.is('from')) return select(cursor);
  throw cursor.expected('a query');
}

/** `LIMIT count`, `LIMIT offset, count` or `LIMIT count OFFSET offset`. */
function limit(cursor: QueryCursor): Pick<Query, 'limit' | 'offset'> {
  if (!cursor.accept('limit')) return {};
  const rows = (): number => cursor.integer('a number of rows');
  const first = rows();
  if (cursor.accept(',')) return { offset: first, limit: rows() };
  return { limit: first, offset: cursor.accept('offset') ? rows() : undefined };
}
