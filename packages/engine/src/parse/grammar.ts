import hive from 'node-sql-parser/build/hive.js';
import { SkepError } from '../errors.js';
import type { Fragment } from './fragment.js';
import { unexpected } from './query-errors.js';
import { describeToken } from './syntax-error.js';

interface GrammarError extends Error {
  readonly location: { readonly start: { readonly offset: number } };
  readonly expected?: readonly { readonly text?: string }[] | null;
}

/** Of all that the grammar would have taken at an error, what a user could really have left out. */
const WORTH_NAMING = ['WHEN', 'THEN', 'ELSE', 'END', 'JOIN'];

// With names and literals hidden, most fragments read alike: 5,000 columns of the form f(x) + 1 are parsed once.
const recent = new Map<string, unknown>();
const RECENT_COUNT = 1000;
const RECENT_LENGTH = 1000;

/** Parses `prefix` and then `fragment` as a SELECT. The placeholder at index 7 of the fragment is named `p7`. */
export function parseFragment(prefix: string, fragment: Fragment): unknown {
  const words = fragment.map((piece, index) => ('sql' in piece ? piece.sql : `p${index}`));
  const sql = `${prefix} ${words.join(' ')}`;
  if (recent.has(sql)) return recent.get(sql);
  try {
    const ast = new hive.Parser().astify(sql, { database: 'hive', trimQuery: false });
    if (recent.size === RECENT_COUNT) recent.clear();
    if (sql.length <= RECENT_LENGTH) recent.set(sql, ast);
    return ast;
  } catch (error) {
    if (!isGrammarError(error)) throw error;
    let end = prefix.length;
    const index = words.findIndex((word) => {
      end += word.length + 1;
      return error.location.start.offset <= end;
    });
    throw explain(error, fragment, index < 0 ? words.length - 1 : index);
  }
}

function isGrammarError(error: unknown): error is GrammarError {
  return error instanceof Error && 'location' in error;
}

function explain(error: GrammarError, fragment: Fragment, index: number): SkepError {
  const { token } = fragment[index];
  const wanted = WORTH_NAMING.filter((word) => error.expected?.some(({ text }) => text === word));
  // Where WHERE would do, the FROM clause is whole, and a JOIN is no more likely than anything else.
  if (wanted.length === 0 || error.expected?.some(({ text }) => text === 'HAVING')) return unexpected(token);
  const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(wanted);
  return new SkepError(`Expected ${choices}, found ${describeToken(token)}.`, token.at);
}
