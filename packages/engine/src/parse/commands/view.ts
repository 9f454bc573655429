import type { TokenCursor } from '../cursor.js';
import type { Name } from '../expression-syntax.js';
import { parseQuery } from '../parse-query.js';
import { printTokens } from '../print.js';
import type { Query, TableName } from '../query-syntax.js';
import { readColumnNames, readComment, readProperties, refuseRepeats } from './common.js';

export interface ViewQuery {
  readonly query: Query;
  readonly sql: string;
}

export interface CreateView extends ViewQuery {
  readonly name: TableName;
  readonly orReplace: boolean;
  readonly ifNotExists: boolean;
  readonly columns?: readonly { readonly name: Name; readonly comment?: string }[];
  readonly properties: Record<string, string>;
}

export function readViewQuery(cursor: TokenCursor): ViewQuery {
  if (cursor.atEnd) throw cursor.expected('a query');
  const tokens = cursor.rest();
  return { query: parseQuery(tokens), sql: printTokens(tokens) };
}

/** Starts just past CREATE. */
export function readCreateView(cursor: TokenCursor): CreateView {
  const orReplace = cursor.accept('or replace');
  cursor.expect('view');
  const ifNotExists = cursor.accept('if not exists');
  const name = cursor.tableName('a name for the view');
  const columns = cursor.is('(')
    ? cursor.parenthesisedList(() => ({ name: cursor.name('a column name'), comment: readComment(cursor) }))
    : undefined;
  refuseRepeats(columns?.map((column) => column.name) ?? []);
  const comment = readComment(cursor);
  // A view's partitions are labels, and change no result.
  if (cursor.accept('partitioned on')) readColumnNames(cursor);
  const properties = {
    ...(comment === undefined ? {} : { comment }),
    ...(cursor.accept('tblproperties') ? readProperties(cursor) : {}),
  };
  cursor.expect('as');
  return { name, orReplace, ifNotExists, columns, properties, ...readViewQuery(cursor) };
}
