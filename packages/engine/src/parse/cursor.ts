import { SkepError, type Span } from '../errors.js';
import { didYouMean } from '../suggest.js';
import type { Name } from './expression-syntax.js';
import { isName, keywordOf } from './keywords.js';
import type { TableName } from './query-syntax.js';
import { after, cover } from './span.js';
import { describeKeyword, describeToken } from './syntax-error.js';
import type { Token } from './token.js';

export function toName(token: Token): Name {
  return { text: token.text.toLowerCase(), written: token.text, quoted: token.kind === 'quoted', at: token.at };
}

/**
 * Reads tokens from left to right. A `phrase` is one or more keywords or symbols with spaces between, in either case:
 * `'if not exists'`, `'('`.
 */
export class TokenCursor {
  /** The index of the next token. Set it back to undo a reading. */
  position = 0;
  /** The keywords that would have been right at `triedAt`, to suggest one for a typo. */
  private tried: string[] = [];
  private triedAt = 0;

  constructor(readonly tokens: readonly Token[]) {}

  get atEnd(): boolean {
    return this.position >= this.tokens.length;
  }

  /** Where the next token is, or the end of the last. */
  get at(): Span {
    return this.peek()?.at ?? after(this.tokens[this.tokens.length - 1].at);
  }

  /** From the start of `start` to the end of the last token read. */
  spanFrom(start: Span): Span {
    return cover(start, this.peek(-1)?.at ?? start);
  }

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.position + ahead];
  }

  next(): Token {
    if (this.atEnd) throw this.expected('more');
    return this.tokens[this.position++];
  }

  /** Whether `phrase` comes next. */
  is(phrase: string): boolean {
    return words(phrase).every((word, ahead) => keywordOf(this.peek(ahead)) === word || this.miss(word, ahead));
  }

  accept(phrase: string): boolean {
    const found = this.is(phrase);
    if (found) this.position += words(phrase).length;
    return found;
  }

  /** Reads the first of `phrases` that comes next, and returns it. */
  acceptOneOf<const Phrase extends string>(...phrases: readonly Phrase[]): Phrase | undefined {
    return phrases.find((phrase) => this.accept(phrase));
  }

  expect(phrase: string): void {
    for (const word of words(phrase)) if (!this.accept(word)) throw this.expected(describeKeyword(word));
  }

  expectOneOf<const Phrase extends string>(...phrases: readonly Phrase[]): Phrase {
    const found = this.acceptOneOf(...phrases);
    if (found !== undefined) return found;
    const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(phrases.map(describeKeyword));
    throw this.expected(choices);
  }

  expectEnd(): void {
    if (!this.atEnd) throw this.expected('the end of the statement');
  }

  name(what = 'a name'): Name {
    const token = this.peek();
    if (token && isName(token)) return toName(this.next());
    if (token?.kind !== 'word') throw this.expected(what);
    throw new SkepError(
      `Expected ${what}, found the keyword ${token.text.toUpperCase()}. To use it as a name, write \`${token.text}\`.`,
      token.at,
    );
  }

  /** `name` or `database.name`. */
  tableName(what = 'a table name'): TableName {
    const first = this.name(what);
    if (this.accept('.')) {
      const name = this.name(what);
      return { database: first, name, at: cover(first.at, name.at) };
    }
    // Hive reads `db.t` in one pair of backticks as two names.
    const parts = first.written.split('.');
    if (parts.length !== 2 || parts.includes('')) return { name: first, at: first.at };
    const [database, name] = parts.map((text) => toName({ kind: 'quoted', text, at: first.at }));
    return { database, name, at: first.at };
  }

  string(what = 'a string in quotes'): string {
    if (this.peek()?.kind !== 'string') throw this.expected(what);
    return this.next().text;
  }

  /** A whole number with no sign or suffix. */
  integer(what = 'a whole number'): number {
    const token = this.peek();
    if (token?.kind !== 'number' || !/^\d{1,15}$/.test(token.text)) throw this.expected(what);
    return Number(this.next().text);
  }

  /** One or more items with commas between. */
  commaList<Item>(readItem: () => Item): Item[] {
    const items = [readItem()];
    while (this.accept(',')) items.push(readItem());
    return items;
  }

  parenthesised<Content>(read: () => Content): Content {
    this.expect('(');
    const content = read();
    this.expect(')');
    return content;
  }

  parenthesisedList<Item>(readItem: () => Item): Item[] {
    this.expect('(');
    const items = this.commaList(readItem);
    this.expectOneOf(',', ')');
    return items;
  }

  /** Reads up to the first of `phrases` outside brackets, a bracket that closes an outer one, or the end. */
  until(...phrases: readonly string[]): Token[] {
    const start = this.position;
    for (let depth = 0; !this.atEnd; this.position++) {
      const keyword = keywordOf(this.peek());
      if (depth === 0 && keywordOf(this.peek(-1)) !== '.' && phrases.some((phrase) => this.is(phrase))) break;
      if (keyword === '(' || keyword === '[') depth++;
      else if ((keyword === ')' || keyword === ']') && depth-- === 0) break;
    }
    return this.tokens.slice(start, this.position);
  }

  rest(): Token[] {
    const tokens = this.tokens.slice(this.position);
    this.position = this.tokens.length;
    return tokens;
  }

  /** The error "Expected `what`, found ...", to throw. It suggests any keyword tried here that the token is near to. */
  expected(what: string): SkepError {
    const token = this.peek();
    const isTypo = token?.kind === 'word' && this.triedAt === this.position;
    const hint = isTypo
      ? didYouMean(token.text, this.tried.filter((word) => /^\w/.test(word)).map(describeKeyword))
      : '';
    const at = this.tokens.length > 0 ? this.at : undefined;
    return new SkepError(`Expected ${what}, found ${describeToken(token)}.${hint}`, at);
  }

  private miss(word: string, ahead: number): false {
    if (ahead > 0) return false;
    if (this.triedAt !== this.position) [this.tried, this.triedAt] = [[], this.position];
    this.tried.push(word);
    return false;
  }
}

function words(phrase: string): string[] {
  return phrase.toLowerCase().split(' ');
}
