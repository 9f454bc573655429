import type { Literal, Parameter } from '../expression-syntax.js';
import type { QueryCursor } from './query-cursor.js';

const TYPED_FORMS = new Map<string | undefined, Literal['form']>([
  ['date', 'date'],
  ['timestamp', 'timestamp'],
  ['timestamplocaltz', 'timestamptz'],
]);

/** A number, a string, NULL, TRUE, FALSE, or a typed string such as `DATE '2024-02-29'`. */
export function literal(cursor: QueryCursor): Literal | undefined {
  const { at } = cursor;
  const kind = cursor.peek()?.kind;
  if (kind === 'number' || kind === 'string') return { kind: 'literal', form: kind, text: cursor.next().text, at };
  const keyword = cursor.keyword();
  if (keyword === 'null' || keyword === 'true' || keyword === 'false') {
    cursor.next();
    return { kind: 'literal', form: keyword === 'null' ? 'null' : 'boolean', text: keyword, at };
  }
  const form = TYPED_FORMS.get(keyword);
  if (!form || cursor.peek(1)?.kind !== 'string') return undefined;
  cursor.next();
  return { kind: 'literal', form, text: cursor.string(), at: cursor.spanFrom(at) };
}

/** `?` or `:name`. */
export function parameter(cursor: QueryCursor): Parameter | undefined {
  const { at } = cursor;
  if (cursor.peek()?.kind === 'parameter') return { kind: 'parameter', key: cursor.next().ordinal ?? 0, at };
  if (cursor.keyword() !== ':' || cursor.peek(1)?.kind !== 'word') return undefined;
  cursor.next();
  return { kind: 'parameter', key: cursor.next().text, at: cursor.spanFrom(at) };
}
