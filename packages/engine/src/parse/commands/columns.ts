import type { HiveType } from '@skep/core';
import type { Constraint } from '../../catalog/entries.js';
import type { TokenCursor } from '../cursor.js';
import type { Name } from '../expression-syntax.js';
import { parseExpression } from '../parse-query.js';
import { printTokens } from '../print.js';
import type { Token } from '../token.js';
import { readType } from '../type.js';
import { readColumnNames, readComment } from './common.js';

export interface ColumnSyntax {
  readonly name: Name;
  readonly type: HiveType;
  readonly comment?: string;
}

export interface ColumnList {
  readonly columns: readonly ColumnSyntax[];
  readonly constraints: readonly Constraint[];
}

const KINDS = ['not null', 'primary key', 'unique', 'default', 'check', 'references'] as const;
const STATES = ['enable', 'disable', 'enforced', 'not enforced', 'validate', 'novalidate', 'rely', 'norely'] as const;

/** Only NOT NULL, DEFAULT and CHECK are ever enforced, in Hive too. */
function readIsEnforced(cursor: TokenCursor): boolean {
  let enforced = true;
  for (let state = cursor.acceptOneOf(...STATES); state; state = cursor.acceptOneOf(...STATES)) {
    if (state === 'disable' || state === 'not enforced') enforced = false;
  }
  return enforced;
}

function expressionSql(cursor: TokenCursor, tokens: readonly Token[]): string {
  if (tokens.length === 0) throw cursor.expected('an expression');
  parseExpression(tokens);
  return printTokens(tokens);
}

function readReferences(cursor: TokenCursor): string {
  const start = cursor.position;
  cursor.tableName();
  readColumnNames(cursor);
  return printTokens(cursor.tokens.slice(start, cursor.position));
}

type ConstraintBody = Pick<Constraint, 'kind' | 'columns' | 'sql'>;

function readCheck(cursor: TokenCursor): ConstraintBody {
  return { kind: 'check', columns: [], sql: cursor.parenthesised(() => expressionSql(cursor, cursor.until())) };
}

function readColumnConstraint(cursor: TokenCursor, column: Name): ConstraintBody | undefined {
  const columns = [column.text];
  const kind = cursor.acceptOneOf(...KINDS);
  if (kind === 'check') return readCheck(cursor);
  if (kind === 'references') return { kind: 'foreign key', columns, sql: readReferences(cursor) };
  if (kind !== 'default') return kind && { kind, columns };
  const tokens = cursor.until(
    ',',
    'comment',
    'constraint',
    'first',
    'after',
    'cascade',
    'restrict',
    ...KINDS,
    ...STATES,
  );
  return { kind, columns, sql: expressionSql(cursor, tokens) };
}

function readTableConstraintBody(cursor: TokenCursor): ConstraintBody {
  const kind = cursor.expectOneOf('primary key', 'unique', 'foreign key', 'check');
  if (kind === 'check') return readCheck(cursor);
  const columns = readColumnNames(cursor).map(({ text }) => text);
  if (kind !== 'foreign key') return { kind, columns };
  cursor.expect('references');
  return { kind, columns, sql: readReferences(cursor) };
}

function readConstraintName(cursor: TokenCursor): string | undefined {
  return cursor.accept('constraint') ? cursor.name('a name for the constraint').text : undefined;
}

export function readTableConstraint(cursor: TokenCursor): Constraint {
  return { name: readConstraintName(cursor), ...readTableConstraintBody(cursor), enforced: readIsEnforced(cursor) };
}

/** `name TYPE [constraints] [COMMENT '...']`. */
export function readColumn(cursor: TokenCursor): ColumnList {
  const name = cursor.name('a column name');
  const type = readType(cursor);
  const constraints: Constraint[] = [];
  for (;;) {
    const constraintName = readConstraintName(cursor);
    const body = readColumnConstraint(cursor, name);
    if (body) constraints.push({ name: constraintName, ...body, enforced: readIsEnforced(cursor) });
    else if (constraintName) throw cursor.expected('a constraint');
    else return { columns: [{ name, type, comment: readComment(cursor) }], constraints };
  }
}

export function readColumnList(cursor: TokenCursor): ColumnList {
  const startsConstraint = (): boolean =>
    ['constraint', 'primary key', 'foreign key', 'unique (', 'check ('].some((phrase) => cursor.is(phrase));
  const items = cursor.parenthesisedList(() =>
    startsConstraint() ? { columns: [], constraints: [readTableConstraint(cursor)] } : readColumn(cursor),
  );
  return { columns: items.flatMap((item) => item.columns), constraints: items.flatMap((item) => item.constraints) };
}
