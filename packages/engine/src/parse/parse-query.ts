import type { Source } from '../errors.js';
import type { Expression } from './expression-syntax.js';
import { lexSource } from './lex/lex.js';
import { expression } from './lower/expression.js';
import { query } from './lower/query.js';
import { QueryCursor } from './lower/query-cursor.js';
import { expectClose } from './query-errors.js';
import type { Query } from './query-syntax.js';
import type { Token } from './token.js';
import { withinDepthLimit } from './tree-depth.js';

/**
 * Parses a query with node-sql-parser's Hive grammar, which knows only a part of HiveQL and misreads some of that.
 * So `lower/` turns each level of the query into a fragment in the part that it reads correctly, innermost first,
 * `grammar.ts` parses the fragment, and `read-ast/` makes our syntax tree from the result.
 */
export function parseQuery(tokens: readonly Token[]): Query {
  return parseAll(tokens, query);
}

export function parseExpression(tokens: readonly Token[]): Expression {
  return parseAll(tokens, expression);
}

/** Parses text that has no variables and no closing semicolon, such as a stored view. */
export function parseQueryText(source: Source): Query {
  return parseQuery(lexSource(source));
}

function parseAll<Tree extends object>(tokens: readonly Token[], read: (cursor: QueryCursor) => Tree): Tree {
  const cursor = new QueryCursor(tokens);
  const tree = read(cursor);
  expectClose(cursor);
  return withinDepthLimit(tree);
}
