import { SkepError, type Source, type Span } from '../errors.js';
import { UNCLOSED_COMMENT } from './lex/delimited.js';
import { lex, type QuotedIdentifiers } from './lex/lex.js';
import { isFreeText, type Piece, pieces } from './lex/pieces.js';
import { strayCharacterMessage } from './lex/stray-character.js';
import { substituteVariables, type VariableLookup } from './lex/variables.js';
import { checkLength } from './limits.js';
import type { StatementText, Token } from './token.js';

export interface StatementOptions {
  /** The value of `${name}`, given what is between the braces, such as `hivevar:day`. Without it, none is substituted. */
  readonly variable?: VariableLookup;
  readonly quotedIdentifiers?: QuotedIdentifiers;
}

/** Where each statement is, without its semicolon or the comments around it. Faults wait for `readStatement`. */
export function splitScript(source: Source): Span[] {
  checkLength(source.text.length, 'script', { source, start: 0, end: 0 });
  const statements: Span[] = [];
  let start = -1;
  let end = -1;
  for (const piece of pieces(source.text)) {
    if (piece.kind === 'semicolon') {
      if (start >= 0) statements.push({ source, start, end });
      start = -1;
    } else if (!isBlank(piece)) {
      if (start < 0) start = piece.start;
      end = piece.end;
    }
  }
  if (start >= 0) statements.push({ source, start, end });
  return statements;
}

/** Call it just before the statement runs: the statements before it may set its variables. */
export function readStatement(at: Span, options: StatementOptions): StatementText {
  const locate = (start: number, end: number): Span => ({
    source: at.source,
    start: at.start + start,
    end: at.start + end,
  });
  const written = { text: blankComments(at), locate };
  const input = options.variable ? substituteVariables(written, options.variable) : written;
  const text = input.text.trim();
  const freeText = isFreeText(text, 0);
  // Free text is never lexed, and here a full-width semicolon would hide the next statement inside this one.
  const stray = freeText ? input.text.search(/；(?=[ \t\r]*\n\s*\S)/) : -1;
  if (stray >= 0) throw new SkepError(strayCharacterMessage('；'), input.locate(stray, stray + 1));
  let tokens: readonly Token[] | undefined;
  return {
    at,
    text: freeText ? text.replaceAll('\\;', ';') : text,
    keyword: /^\w*/.exec(text)?.[0].toLowerCase() ?? '',
    tokens: () => (tokens ??= lex(input, options.quotedIdentifiers)),
  };
}

/** Whether a shell may run `text` now: it ends in a semicolon that is outside strings and comments. */
export function isComplete(text: string): boolean {
  let complete = false;
  for (const piece of pieces(text)) {
    if (piece.kind === 'unclosed') return false;
    if (!isBlank(piece)) complete = piece.kind === 'semicolon';
  }
  return complete;
}

function isBlank(piece: Piece): boolean {
  return piece.kind === 'space' || piece.kind === 'comment';
}

/** Comments become spaces of the same length, so that offsets hold and variables inside them are left alone. */
function blankComments({ source, start, end }: Span): string {
  const text = source.text.slice(start, end);
  let blanked = '';
  for (const piece of pieces(text)) {
    if (piece.kind === 'comment') {
      blanked += text.slice(blanked.length, piece.start) + ' '.repeat(piece.end - piece.start);
    } else if (piece.kind === 'unclosed' && text[piece.start] === '/') {
      throw new SkepError(UNCLOSED_COMMENT, { source, start: start + piece.start, end: start + piece.start + 2 });
    }
  }
  return blanked + text.slice(blanked.length);
}
