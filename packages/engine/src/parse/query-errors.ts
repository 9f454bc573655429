import { distance } from 'fastest-levenshtein';
import { SkepError } from '../errors.js';
import type { TokenCursor } from './cursor.js';
import { isName, keywordOf } from './keywords.js';
import { describeToken } from './syntax-error.js';
import type { Token } from './token.js';

const CLAUSES = 'select from where group having window qualify order cluster distribute sort limit'.split(' ');
const SET_OPERATORS = ['union', 'intersect', 'except', 'minus'];
const OFTEN_MISSPELT = [
  ...CLAUSES,
  ...SET_OPERATORS,
  ...'with values distinct join left right inner outer cross lateral using and between like rlike over'.split(' '),
  ...'partition case when then else end asc desc nulls offset'.split(' '),
];

/** The error for a token that cannot stand where it does. */
export function unexpected(token: Token, previous?: Token): SkepError {
  // A misspelt keyword often passes for an alias, and the trouble shows one token later.
  for (const suspect of [previous, token]) {
    const meant = suspect && misspeltKeyword(suspect);
    if (meant) return new SkepError(`Unexpected ${describeToken(suspect)}. Did you mean ${meant}?`, suspect.at);
  }
  return new SkepError(`Unexpected ${describeToken(token)}.${advice(token, previous)}`, token.at);
}

/** Like `cursor.expect(')')` or `cursor.expectEnd()`, with the advice that suits a query. */
export function expectClose(cursor: TokenCursor, closer?: ')' | ']'): void {
  const token = cursor.peek();
  if (token && !(closer && cursor.accept(closer))) throw unexpected(token, cursor.peek(-1));
}

/** The error for a place where `what`, such as an expression or a table, should have begun. */
export function missing(cursor: TokenCursor, what: string): SkepError {
  const [previous, token] = [cursor.peek(-1), cursor.peek()];
  const keyword = keywordOf(token) ?? '';
  const endsList = !token || [')', 'from', 'where', 'having'].includes(keyword) || keywordOf(cursor.peek(1)) === 'by';
  if (previous && keywordOf(previous) === ',' && endsList) {
    return new SkepError(
      `Expected ${what} after this comma, found ${describeToken(token)}. Remove the comma.`,
      previous.at,
    );
  }
  let hint = '';
  if (keyword === 'select') hint = ' Put a subquery in parentheses.';
  else if (keyword === 'not' || keyword === '!') hint = ' Put NOT and its operand in parentheses.';
  else if (token?.kind === 'word' && !isName(token) && !endsList)
    hint = ` To use it as a name, write \`${token.text}\`.`;
  return new SkepError(`Expected ${what}, found ${describeToken(token)}.${hint}`, (token ?? previous) && cursor.at);
}

function misspeltKeyword(token: Token): string | undefined {
  const word = token.text.toLowerCase();
  if (token.kind !== 'word' || !isName(token) || word.length < 3 || OFTEN_MISSPELT.includes(word)) return undefined;
  // Stricter than `nearest`: most words here are names, and only one slip or swap suggests a keyword.
  const letters = (text: string): string => [...text].sort().join('');
  const isSlip = (keyword: string): boolean => distance(word, keyword) <= (letters(word) === letters(keyword) ? 2 : 1);
  return OFTEN_MISSPELT.find(isSlip)?.toUpperCase();
}

function advice(token: Token, previous: Token | undefined): string {
  const keyword = keywordOf(token) ?? '';
  if (['select', 'insert', 'create', 'drop'].includes(keyword)) return ' Is a semicolon missing before it?';
  if (CLAUSES.includes(keyword)) {
    return ' Clauses go in the order SELECT, FROM, WHERE, GROUP BY, HAVING, WINDOW, QUALIFY, ORDER BY, LIMIT, each once.';
  }
  if (SET_OPERATORS.includes(keyword)) return ' Put a query that has its own ORDER BY or LIMIT in parentheses.';
  if (keyword === 'lateral') return ' A LATERAL VIEW goes right after its table, before any ON.';
  if (token.kind === 'string' && previous && isName(previous)) return ' A name takes backticks, not quotes.';
  if (keyword === 'asc' || keyword === 'desc') return ' Only a key of ORDER BY or SORT BY takes a direction.';
  if (keyword === ':') return ' Convert a value with CAST(x AS type).';
  return isName(token) || token.kind === 'number' ? ' Is a comma or an operator missing before it?' : '';
}
