import { SkepError, type Source } from '../../errors.js';
import { checkLength, MAX_STATEMENT_TOKENS } from '../limits.js';
import { cover } from '../span.js';
import type { Token } from '../token.js';
import { endOfComment, endOfQuoted, UNCLOSED_COMMENT } from './delimited.js';
import { strayCharacterMessage } from './stray-character.js';
import { decodeCharsetLiteral, unescapeString } from './strings.js';
import type { LocatedText } from './variables.js';

/** The values of `hive.support.quoted.identifiers`. Under `standard`, double quotes enclose a name. */
export type QuotedIdentifiers = 'column' | 'none' | 'standard';

type Lexeme = readonly [kind: Token['kind'], text: string, end: number];

const SPACE = /\s+/y;
const WORD = /[\p{L}\p{N}\p{M}_]+/uy;
const NUMBER = /\d+[YSL]|(?:\d+(?:\.\d*)?|\.\d+)(?:E[+-]?\d+)?(?:BD|D)?/iy;
const SYMBOL = /<=>|<>|[<>!=]=|\|\||[-+*/%&|^~!=<>()[\],.:]/y;
const CHARSET = /_([a-z][\w-]{1,30})(?:\s+0x((?:[0-9a-f]{2})+)\b|\s*(?='))/iy;
const ENDS_OPERAND = /[\p{L}\p{N}\p{M}_`)\]]/u;

/** Lexes text that has no variables to substitute, such as a stored view. */
export function lexSource(source: Source): Token[] {
  checkLength(source.text.length, 'statement', { source, start: 0, end: 0 });
  return lex({ text: source.text, locate: (start, end) => ({ source, start, end }) });
}

export function lex(input: LocatedText, quotedIdentifiers: QuotedIdentifiers = 'column'): Token[] {
  const tokens: Token[] = [];
  let parameters = 0;
  for (let start = skipBlanks(input, 0); start < input.text.length; ) {
    const [kind, text, end] = lexemeAt(input, start, quotedIdentifiers);
    const at = input.locate(start, end);
    const previous = tokens.at(-1);
    if (kind === 'string' && previous?.kind === 'string') {
      tokens[tokens.length - 1] = { kind, text: previous.text + text, at: cover(previous.at, at) };
    } else {
      tokens.push(kind === 'parameter' ? { kind, text, at, ordinal: parameters++ } : { kind, text, at });
    }
    if (tokens.length > MAX_STATEMENT_TOKENS) {
      throw new SkepError(
        `This statement has more than the limit of ${MAX_STATEMENT_TOKENS} words and symbols. Put bulk data in a file and use LOAD DATA.`,
        tokens[0].at,
      );
    }
    start = skipBlanks(input, end);
  }
  return tokens;
}

function skipBlanks({ text, locate }: LocatedText, from: number): number {
  for (let start = from; ; ) {
    start += match(SPACE, text, start).length;
    const end = endOfComment(text, start);
    if (end < 0) throw new SkepError(UNCLOSED_COMMENT, locate(start, start + 2));
    if (end === start) return start;
    start = end;
  }
}

function lexemeAt(input: LocatedText, start: number, quotedIdentifiers: QuotedIdentifiers): Lexeme {
  const { text } = input;
  const char = text[start];
  if (char === '`' || (char === '"' && quotedIdentifiers === 'standard')) return quotedName(input, start);
  if (char === "'" || char === '"') return stringLiteral(input, start);
  if (char === '?') return ['parameter', char, start + 1];
  const charsetString = char === '_' && charsetLiteral(input, start);
  if (charsetString) return charsetString;

  // A name may begin with digits, so the longer reading wins, and the dot of db.2024_sales begins no number.
  const word = match(WORD, text, start);
  const number = char === '.' && ENDS_OPERAND.test(text[start - 1] ?? '') ? '' : match(NUMBER, text, start);
  if (word.length > number.length) return ['word', word, start + word.length];
  if (number) return ['number', number, start + number.length];
  const symbol = match(SYMBOL, text, start);
  if (symbol) return ['symbol', symbol, start + symbol.length];

  const [stray] = text.slice(start, start + 2);
  throw new SkepError(strayCharacterMessage(stray), input.locate(start, start + stray.length));
}

function quotedName({ text, locate }: LocatedText, start: number): Lexeme {
  const quote = text[start];
  const end = endOfQuoted(text, start, true);
  if (end < 0) throw new SkepError(`This name is never closed. End it with ${quote}.`, locate(start, start + 1));
  if (end === start + 2) throw new SkepError('A quoted name cannot be empty.', locate(start, end));
  return ['quoted', text.slice(start + 1, end - 1).replaceAll(quote + quote, quote), end];
}

function stringLiteral({ text, locate }: LocatedText, start: number): Lexeme {
  const end = endOfQuoted(text, start);
  if (end >= 0) return ['string', unescapeString(text.slice(start + 1, end - 1)), end];
  const quote = text[start];
  throw new SkepError(
    `This string is never closed. End it with ${quote}, and write a quote inside it as \\${quote}.`,
    locate(start, start + 1),
  );
}

function charsetLiteral(input: LocatedText, start: number): Lexeme | undefined {
  CHARSET.lastIndex = start;
  const [head, charset, hex] = CHARSET.exec(input.text) ?? [];
  if (!head) return undefined;
  const [, body, end] = hex ? ['string', hex, start + head.length] : stringLiteral(input, start + head.length);
  const bytes = Buffer.from(body, hex ? 'hex' : 'utf8');
  return ['string', decodeCharsetLiteral(charset, bytes, input.locate(start, end)), end];
}

function match(pattern: RegExp, text: string, start: number): string {
  pattern.lastIndex = start;
  return pattern.test(text) ? text.slice(start, pattern.lastIndex) : '';
}
