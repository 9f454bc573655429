// SHOW, DESCRIBE and ANALYZE.
import type { TokenCursor } from '../cursor.js';
import type { Name } from '../expression-syntax.js';
import { lexSource } from '../lex/lex.js';
import { parseQuery } from '../parse-query.js';
import type { Query, TableName } from '../query-syntax.js';
import { type PartitionSpec, readOptionalPartition } from './common.js';
import { readDatabaseName } from './database.js';

export interface ShowTables {
  readonly kind: 'tables' | 'extended tables' | 'views' | 'table extended';
  readonly database?: Name;
  readonly pattern?: string;
  readonly partition?: PartitionSpec;
}

export interface ShowColumns {
  readonly name: TableName;
  readonly sorted: boolean;
  readonly pattern?: string;
}

export interface ShowPartitions {
  readonly name: TableName;
  readonly partition?: PartitionSpec;
  /** Selects `PARTITION_NAME` from a table that has the partition columns too. */
  readonly query: Query;
}

export interface Describe {
  readonly name: TableName;
  readonly detail?: 'extended' | 'formatted';
  readonly partition?: PartitionSpec;
  /** A column, and then fields within it. */
  readonly path: readonly Name[];
}

export interface ShowProperties {
  readonly name: TableName;
  readonly key?: string;
}

export interface DescribeDatabase {
  readonly name: Name;
  readonly extended: boolean;
}

export interface Analyze {
  readonly name: TableName;
  readonly partition?: PartitionSpec;
  readonly columns: readonly Name[];
}

export const PARTITION_NAME = 'partition name';

export function readPattern(cursor: TokenCursor): string | undefined {
  if (!cursor.accept('like') && cursor.atEnd) return undefined;
  return cursor.peek()?.kind === 'string' ? cursor.string() : cursor.name('a pattern in quotes').text;
}

function readInDatabase(cursor: TokenCursor): Name | undefined {
  return cursor.acceptOneOf('in', 'from') && readDatabaseName(cursor);
}

/** Starts just past SHOW. */
export function readShowTables(cursor: TokenCursor): ShowTables {
  const kind = cursor.expectOneOf('tables', 'extended tables', 'views', 'table extended');
  const syntax = { kind, database: readInDatabase(cursor), pattern: readPattern(cursor) };
  return kind === 'table extended' ? { ...syntax, partition: readOptionalPartition(cursor) } : syntax;
}

/** Starts just past SHOW. */
export function readShowColumns(cursor: TokenCursor): ShowColumns {
  const sorted = cursor.accept('sorted');
  cursor.expect('columns');
  cursor.expectOneOf('in', 'from');
  const table = cursor.tableName();
  const name = { ...table, database: readInDatabase(cursor) ?? table.database };
  return { name, sorted, pattern: readPattern(cursor) };
}

export function readShowPartitions(cursor: TokenCursor): ShowPartitions {
  const name = cursor.tableName();
  const partition = readOptionalPartition(cursor);
  if (!['where', 'order by', 'limit'].some((phrase) => cursor.is(phrase))) cursor.expectEnd();
  const head = lexSource({ name: 'SHOW PARTITIONS', text: `SELECT \`${PARTITION_NAME}\` FROM partitions` });
  return {
    name,
    partition,
    query: parseQuery([...head.map((token) => ({ ...token, at: name.at })), ...cursor.rest()]),
  };
}

export function readShowProperties(cursor: TokenCursor): ShowProperties {
  const name = cursor.tableName();
  return { name, key: cursor.atEnd ? undefined : cursor.parenthesised(() => cursor.string()) };
}

export function readDescribe(cursor: TokenCursor): Describe {
  const detail = cursor.peek(1) && cursor.acceptOneOf('extended', 'formatted');
  const name = cursor.tableName();
  const partition = readOptionalPartition(cursor);
  const path = cursor.atEnd ? [] : [cursor.name('a column name')];
  while (cursor.accept('.')) path.push(cursor.name('a field name'));
  return { name, detail, partition, path };
}

export function readDescribeDatabase(cursor: TokenCursor): DescribeDatabase {
  const extended = cursor.accept('extended');
  return { extended, name: readDatabaseName(cursor) };
}

export function readAnalyze(cursor: TokenCursor): Analyze {
  const name = cursor.tableName();
  const partition = readOptionalPartition(cursor);
  cursor.expectOneOf('compute statistics', 'cache metadata');
  const listsColumns = cursor.acceptOneOf('noscan', 'for columns') === 'for columns' && !cursor.atEnd;
  return { name, partition, columns: listsColumns ? cursor.commaList(() => cursor.name('a column name')) : [] };
}
