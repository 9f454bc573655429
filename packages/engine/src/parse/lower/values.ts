import { toName } from '../cursor.js';
import type { Values } from '../query-syntax.js';
import { expression } from './expression.js';
import type { QueryCursor } from './query-cursor.js';

/** `VALUES (1 a, 2 b), (3, 4)`. Only the first row may name the columns. */
export function values(cursor: QueryCursor): Values {
  const { at } = cursor;
  cursor.expect('values');
  const first = cursor.parenthesisedList(() => ({ value: expression(cursor), alias: cursor.alias() }));
  const rows = [first.map(({ value }) => value)];
  while (cursor.accept(',')) rows.push(cursor.parenthesisedList(() => expression(cursor)));
  const columnNames = first.some(({ alias }) => alias)
    ? first.map(({ value, alias }, index) => alias ?? toName({ kind: 'word', text: `col${index + 1}`, at: value.at }))
    : undefined;
  return { kind: 'values', rows, columnNames, at: cursor.spanFrom(at) };
}
