import { SkepError, type Span } from '../../errors.js';
import { TokenCursor } from '../cursor.js';
import type { Name } from '../expression-syntax.js';
import { type Piece, type Syntax, syntax } from '../fragment.js';
import { isName, keywordOf } from '../keywords.js';
import { checkNesting } from '../limits.js';
import { expectClose } from '../query-errors.js';
import { cover } from '../span.js';
import type { Token } from '../token.js';

const QUERY_STARTS = new Set<string | undefined>(['select', 'with', 'from', 'values']);
const FOLLOWS_QUERY = new Set<string | undefined>(
  ') union intersect except minus order sort distribute cluster limit'.split(' '),
);

/** Words that may be names, but begin a clause where an alias with no AS could stand. */
const SOFT_CLAUSES = ['sort by', 'distribute by', 'cluster by', 'qualify', 'row format', 'recordwriter'];

/** A cursor that sees a query as a tree of brackets: it knows where each one closes. */
export class QueryCursor extends TokenCursor {
  /** How many CASE expressions are open. */
  caseDepth = 0;
  private readonly closers: ReadonlyMap<number, number>;

  constructor(tokens: readonly Token[]) {
    super(tokens);
    this.closers = matchBrackets(tokens);
  }

  keyword(ahead = 0): string | undefined {
    return keywordOf(this.peek(ahead));
  }

  /** How far ahead the token is that follows the bracketed group at `ahead`. */
  pastGroup(ahead = 0): number {
    return (this.closers.get(this.position + ahead) ?? this.tokens.length) + 1 - this.position;
  }

  /** From `start` to the end of the bracketed group that comes next. */
  spanThroughGroup(start: Span): Span {
    return cover(start, this.peek(this.pastGroup() - 1)?.at ?? start);
  }

  /** Tells `((SELECT 1) UNION ...)` from `((SELECT 1) + 1)` and from `((SELECT 1) t JOIN ...)`. */
  isSubquery(ahead = 0): boolean {
    if (this.keyword(ahead) !== '(') return false;
    const [first, second] = [this.keyword(ahead + 1), this.peek(ahead + 2)];
    if (first === 'map' || first === 'reduce') return second !== undefined && isName(second);
    if (first !== '(') return QUERY_STARTS.has(first);
    return FOLLOWS_QUERY.has(this.keyword(this.pastGroup(ahead + 1))) && this.isSubquery(ahead + 1);
  }

  /** Reads the first of `phrases` that comes next, as a piece for the grammar. */
  pass(...phrases: readonly string[]): Syntax | undefined {
    const token = this.peek();
    const phrase = this.acceptOneOf(...phrases);
    return token && phrase ? syntax(phrase.toUpperCase(), token) : undefined;
  }

  /** Lowers each item of a list, and leaves the commas between them for the grammar. */
  passList(lowerItem: () => readonly Piece[]): Piece[] {
    const pieces = [...lowerItem()];
    for (let comma = this.pass(','); comma; comma = this.pass(',')) pieces.push(comma, ...lowerItem());
    return pieces;
  }

  override parenthesised<Content>(read: () => Content): Content {
    this.expect('(');
    const content = read();
    expectClose(this, ')');
    return content;
  }

  override parenthesisedList<Item>(readItem: () => Item): Item[] {
    return this.parenthesised(() => this.commaList(readItem));
  }

  names(): Name[] {
    return this.parenthesisedList(() => this.name('a column name'));
  }

  /** `AS name`, a bare name, or nothing. */
  alias(): Name | undefined {
    return this.accept('as') || this.isBareAlias() ? this.name('an alias') : undefined;
  }

  isBareAlias(): boolean {
    const [token, next] = [this.peek(), this.peek(1)];
    if (!token || !isName(token)) return false;
    if (this.keyword() === 'limit')
      return [',', ')'].includes(keywordOf(next) ?? '') || (next?.kind === 'word' && !isName(next));
    return !SOFT_CLAUSES.some((phrase) => this.is(phrase));
  }
}

/** From the index of each opening bracket to that of its closing one. */
function matchBrackets(tokens: readonly Token[]): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  const unclosed = ({ text, at }: Token): SkepError => new SkepError(`This "${text}" is never closed.`, at);
  tokens.forEach(({ kind, text, at }, index) => {
    if (kind !== 'symbol') return;
    if (text === '(' || text === '[') checkNesting(open.push(index), at);
    if (text !== ')' && text !== ']') return;
    const opener = open.pop();
    if (opener === undefined) throw new SkepError(`This "${text}" has nothing to close.`, at);
    if (tokens[opener].text !== (text === ')' ? '(' : '[')) throw unclosed(tokens[opener]);
    closers.set(opener, index);
  });
  if (open.length > 0) throw unclosed(tokens[open[open.length - 1]]);
  return closers;
}
