import { readCreateTable } from '../parse/commands/create-table.js';
import { type Insert, readTarget } from '../parse/commands/insert.js';
import { TokenCursor } from '../parse/cursor.js';
import type { TableName } from '../parse/query-syntax.js';
import type { StatementText, Token } from '../parse/token.js';

/** The part of a statement that says where one query's rows go. */
export interface Write {
  /** `INSERT INTO t PARTITION (...)` or `CREATE TABLE t ... AS`. */
  readonly head: readonly Token[];
  readonly target: Insert['target'] | { readonly kind: 'new table'; readonly table: TableName };
}

/** A statement that runs queries: a bare one if it has no writes. */
export interface QueryShape {
  readonly writes: readonly Write[];
}

const QUERY_KEYWORDS = new Set(['select', 'with', 'from', 'values', 'insert', 'map', 'reduce', '']);

function insertsOf(cursor: TokenCursor): Write[] {
  const writes: Write[] = [];
  for (cursor.until('insert'); cursor.is('insert'); cursor.until('insert')) {
    const start = cursor.position;
    const target = readTarget(cursor);
    writes.push({ target, head: cursor.tokens.slice(start, cursor.position) });
  }
  return writes;
}

function createdTable(cursor: TokenCursor): Write | undefined {
  cursor.expect('create');
  if (!cursor.tokens.slice(1, 4).some(({ kind, text }) => kind === 'word' && /^table$/i.test(text))) return undefined;
  const { name, source } = readCreateTable(cursor);
  if (source.kind !== 'query') return undefined;
  cursor.position = 0;
  // STORED AS and NULL DEFINED AS may come first.
  do {
    cursor.until('as');
    cursor.next();
  } while (/^(?:stored|defined)$/i.test(cursor.peek(-2)?.text ?? ''));
  return { target: { kind: 'new table', table: name }, head: cursor.tokens.slice(0, cursor.position) };
}

/** Undefined for a statement that runs no query. */
export function shapeOf(statement: StatementText): QueryShape | undefined {
  if (QUERY_KEYWORDS.has(statement.keyword)) return { writes: insertsOf(new TokenCursor(statement.tokens())) };
  const write = statement.keyword === 'create' ? createdTable(new TokenCursor(statement.tokens())) : undefined;
  return write && { writes: [write] };
}
