import { SkepError } from '../../errors.js';
import type { TokenCursor } from '../cursor.js';
import type { Name } from '../expression-syntax.js';
import { parseQuery } from '../parse-query.js';
import { printTokens } from '../print.js';
import type { Query, TableName } from '../query-syntax.js';
import { unsupported } from '../syntax-error.js';
import { type ColumnList, readColumnList } from './columns.js';
import { type Location, readColumnNames, readComment, readLocation, readProperties } from './common.js';
import { type FileFormat, type RowFormat, readStorage } from './storage.js';

/** A clause that changes no result, and is kept only to be shown. */
export interface Layout {
  readonly sql: string;
  readonly columns: readonly Name[];
}

export type TableSource =
  | ({ readonly kind: 'columns'; readonly partitions?: ColumnList } & ColumnList)
  | { readonly kind: 'query'; readonly query: Query; readonly partitionNames: readonly Name[] }
  | { readonly kind: 'like'; readonly table: TableName };

export interface CreateTable {
  readonly name: TableName;
  readonly temporary: boolean;
  readonly external: boolean;
  readonly ifNotExists: boolean;
  readonly source: TableSource;
  readonly bucketing?: Layout;
  readonly skew?: Layout;
  readonly storage?: RowFormat & FileFormat;
  readonly location?: Location;
  /** The comment is among them, as in Hive. */
  readonly properties: Record<string, string>;
}

function readLayout(cursor: TokenCursor, phrase: string, readRest: () => Name[]): Layout | undefined {
  const start = cursor.position;
  if (!cursor.accept(phrase)) return undefined;
  const columns = [...readColumnNames(cursor), ...readRest()];
  return { columns, sql: printTokens(cursor.tokens.slice(start, cursor.position)) };
}

export function readBucketing(cursor: TokenCursor): Layout | undefined {
  const readSortKey = (): Name => {
    const name = cursor.name('a column name');
    cursor.acceptOneOf('asc', 'desc');
    cursor.acceptOneOf('nulls first', 'nulls last');
    return name;
  };
  return readLayout(cursor, 'clustered by', () => {
    const sortKeys = cursor.accept('sorted by') ? cursor.parenthesisedList(readSortKey) : [];
    cursor.expect('into');
    cursor.integer('a number of buckets');
    cursor.expect('buckets');
    return sortKeys;
  });
}

export function readSkew(cursor: TokenCursor): Layout | undefined {
  return readLayout(cursor, 'skewed by', () => {
    cursor.expect('on');
    cursor.parenthesised(() => cursor.until());
    cursor.accept('stored as directories');
    return [];
  });
}

/** Starts just past CREATE. */
export function readCreateTable(cursor: TokenCursor): CreateTable {
  const temporary = cursor.accept('temporary');
  const external = cursor.acceptOneOf('external', 'managed', 'transactional') === 'external';
  cursor.expect('table');
  const ifNotExists = cursor.accept('if not exists');
  const name = cursor.tableName();
  if (cursor.is('like file')) throw unsupported('LIKE FILE', cursor.at, 'Query the file with --table NAME=PATH.');
  const like = cursor.accept('like') ? cursor.tableName() : undefined;
  const columns = !like && cursor.is('(') ? readColumnList(cursor) : undefined;
  const comment = readComment(cursor);
  const isPartitioned = !like && cursor.accept('partitioned by');
  const partitions = isPartitioned && columns ? readColumnList(cursor) : undefined;
  const partitionNames = isPartitioned && !columns ? readColumnNames(cursor) : [];
  const clauses = {
    bucketing: readBucketing(cursor),
    skew: readSkew(cursor),
    storage: readStorage(cursor),
    location: cursor.accept('location') ? readLocation(cursor) : undefined,
    properties: {
      ...(comment === undefined ? {} : { comment }),
      ...(cursor.accept('tblproperties') ? readProperties(cursor) : {}),
    },
  };
  const table = { name, temporary, external, ifNotExists, ...clauses };
  if (like) return { ...table, source: { kind: 'like', table: like } };
  if (columns) {
    if (!cursor.is('as')) return { ...table, source: { kind: 'columns', ...columns, partitions } };
    throw new SkepError('CREATE TABLE ... AS takes its columns from the query. Remove the column list.', cursor.at);
  }
  if (!cursor.accept('as')) throw cursor.expected('a list of columns, LIKE or AS');
  if (cursor.atEnd) throw cursor.expected('a query');
  return { ...table, source: { kind: 'query', query: parseQuery(cursor.rest()), partitionNames } };
}
