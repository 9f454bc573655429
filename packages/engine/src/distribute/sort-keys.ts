import { expression } from '../parse/lower/expression.js';
import { QueryCursor } from '../parse/lower/query-cursor.js';
import type { Token } from '../parse/token.js';

/** A sort key that does not say where its NULLs go. */
export interface OpenSortKey {
  readonly lastToken: Token;
  readonly descending: boolean;
}

/** Of queries and windows at any depth, in the order of their ends. */
export function openSortKeys(tokens: readonly Token[]): OpenSortKey[] {
  const keys: OpenSortKey[] = [];
  const cursor = new QueryCursor(tokens);
  for (const start of tokens.keys()) {
    cursor.position = start;
    const clause = cursor.acceptOneOf('order by', 'sort by');
    // `SORT BY (a, b DESC)` is a list of keys, and no expression.
    if (clause === undefined || (clause === 'sort by' && cursor.is('('))) continue;
    cursor.commaList(() => {
      expression(cursor);
      const descending = cursor.acceptOneOf('asc', 'desc') === 'desc';
      if (cursor.acceptOneOf('nulls first', 'nulls last')) return;
      keys.push({ lastToken: tokens[cursor.position - 1], descending });
    });
  }
  return keys.sort((a, b) => a.lastToken.at.end - b.lastToken.at.end);
}
