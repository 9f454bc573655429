import { SkepError, type Span } from '../../errors.js';
import type { TokenCursor } from '../cursor.js';
import type { Expression, Name } from '../expression-syntax.js';
import { parseExpression } from '../parse-query.js';

/** One column of `PARTITION (day='2024-01-31', hour)`. It is dynamic if it has no value. */
export interface PartitionKey {
  readonly column: Name;
  readonly value?: Expression;
}

export interface PartitionSpec {
  readonly keys: readonly PartitionKey[];
  readonly at: Span;
}

export function readPartitionValue(cursor: TokenCursor): Expression {
  if (cursor.is(',') || cursor.is(')') || cursor.atEnd) throw cursor.expected('a value');
  return parseExpression(cursor.until(','));
}

export function readOptionalPartition(cursor: TokenCursor): PartitionSpec | undefined {
  return cursor.accept('partition') ? readPartitionSpec(cursor) : undefined;
}

/** Starts at the opening bracket. */
export function readPartitionSpec(cursor: TokenCursor): PartitionSpec {
  const { at } = cursor;
  const keys = cursor.parenthesisedList(() => {
    const column = cursor.name('a partition column');
    return cursor.acceptOneOf('=', '==') ? { column, value: readPartitionValue(cursor) } : { column };
  });
  refuseRepeats(keys.map(({ column }) => column));
  return { keys, at: cursor.spanFrom(at) };
}

/** `('key'='value', ...)`. */
export function readProperties(cursor: TokenCursor): Record<string, string> {
  const readProperty = (): [string, string] => {
    const key = cursor.string('the name of a property, in quotes');
    cursor.expect('=');
    return [key, cursor.string('a value in quotes')];
  };
  return Object.fromEntries(cursor.parenthesisedList(readProperty));
}

/** skep has no users, so the owner is read and not kept. */
export function readOwner(cursor: TokenCursor): void {
  cursor.expectOneOf('user', 'role', 'group');
  cursor.name('a name');
}

export function readComment(cursor: TokenCursor): string | undefined {
  return cursor.accept('comment') ? cursor.string('a comment in quotes') : undefined;
}

export function readColumnNames(cursor: TokenCursor): Name[] {
  const names = cursor.parenthesisedList(() => cursor.name('a column name'));
  refuseRepeats(names);
  return names;
}

export function refuseRepeats(names: readonly Name[]): void {
  const seen = new Set<string>();
  for (const { text, written, at } of names) {
    if (seen.has(text)) throw new SkepError(`Column "${written}" is named twice.`, at);
    seen.add(text);
  }
}

/** A path or a URI. */
export interface Location {
  readonly text: string;
  readonly at: Span;
}

export function readLocation(cursor: TokenCursor): Location {
  const { at } = cursor;
  const text = cursor.string('a path in quotes');
  if (text.trim() === '') throw new SkepError('This path is empty.', at);
  return { text, at };
}
