import type { Span } from '../../errors.js';
import { TokenCursor } from '../cursor.js';
import type { Name } from '../expression-syntax.js';
import { parseQuery } from '../parse-query.js';
import type { Query, TableName } from '../query-syntax.js';
import { type Location, type PartitionSpec, readColumnNames, readLocation, readOptionalPartition } from './common.js';
import { type FileFormat, type RowFormat, readStorage } from './storage.js';

export interface TableTarget {
  readonly kind: 'table';
  readonly table: TableName;
  readonly overwrite: boolean;
  readonly partition?: PartitionSpec;
  /** Leave the partition as it is, if it exists. As in Hive, it means nothing without a PARTITION clause. */
  readonly ifNotExists: boolean;
  readonly columns?: readonly Name[];
}

export interface DirectoryTarget {
  readonly kind: 'directory';
  readonly location: Location;
  readonly storage?: RowFormat & FileFormat;
}

export interface Insert {
  readonly target: TableTarget | DirectoryTarget;
  readonly query: Query;
  readonly at: Span;
}

const QUERY_STARTS = ['select', 'with', 'from', 'values', '('];

export function readTarget(cursor: TokenCursor): Insert['target'] {
  cursor.expect('insert');
  const overwrite = cursor.expectOneOf('into', 'overwrite') === 'overwrite';
  if (overwrite && cursor.acceptOneOf('local directory', 'directory')) {
    return { kind: 'directory', location: readLocation(cursor), storage: readStorage(cursor) };
  }
  if (overwrite) cursor.expect('table');
  else cursor.accept('table');
  const table = cursor.tableName();
  const partition = readOptionalPartition(cursor);
  const ifNotExists = overwrite && cursor.accept('if not exists');
  const listsColumns = cursor.is('(') && !QUERY_STARTS.some((word) => cursor.is(`( ${word}`));
  const columns = listsColumns ? readColumnNames(cursor) : undefined;
  return { kind: 'table', table, overwrite, partition, ifNotExists, columns };
}

/** A query, or the inserts of a statement. Each insert gets the WITH and FROM clauses that stand before the first. */
export function readQueryOrInserts(cursor: TokenCursor): Query | Insert[] {
  const shared = cursor.until('insert');
  if (!cursor.is('insert')) return parseQuery([...shared, ...cursor.rest()]);
  const sharesFrom = new TokenCursor(shared).until('from').length < shared.length;
  const inserts: Insert[] = [];
  do {
    const { at } = cursor;
    const target = readTarget(cursor);
    const own = cursor.until('insert');
    if (own.length === 0) throw cursor.expected('a query or VALUES');
    inserts.push({ target, query: parseQuery([...shared, ...own]), at: cursor.spanFrom(at) });
    // With no FROM to share, a second INSERT means that a semicolon is missing.
  } while (sharesFrom && cursor.is('insert'));
  return inserts;
}
