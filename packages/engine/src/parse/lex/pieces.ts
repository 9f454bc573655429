import { endOfComment, endOfQuoted } from './delimited.js';

/** `code` takes in strings and quoted names. An `unclosed` string or comment is code that is sure to be refused. */
export interface Piece {
  readonly kind: 'space' | 'comment' | 'code' | 'semicolon' | 'unclosed';
  readonly start: number;
  readonly end: number;
}

const SPACE = /\s+/y;
const PLAIN = /[^\s;'"`\\/-]+|\\[^\r\n]|[\s\S]/y;
const FREE_TEXT_COMMAND = /!|(?:set|reset|add|list|source|dfs|delete\s+(?:jar|file|archive)s?)\b/iy;

/** Cuts a script into just enough pieces to tell where its statements and comments are. */
export function* pieces(text: string): Generator<Piece> {
  let freeText: boolean | undefined;
  for (let start = 0; start < text.length; ) {
    const piece = pieceAt(text, start, freeText === true);
    if (piece.kind === 'semicolon') freeText = undefined;
    else if (piece.kind === 'code') freeText ??= isFreeText(text, start);
    yield piece;
    start = piece.end;
  }
}

/** Whether the statement at `start` is one such as SET or ADD, whose argument is not SQL. */
export function isFreeText(text: string, start: number): boolean {
  return endOfMatch(FREE_TEXT_COMMAND, text, start) > start;
}

function pieceAt(text: string, start: number, freeText: boolean): Piece {
  const char = text[start];
  if (char === ';') return { kind: 'semicolon', start, end: start + 1 };
  const spaceEnd = endOfMatch(SPACE, text, start);
  if (spaceEnd > start) return { kind: 'space', start, end: spaceEnd };

  // In free text, /a/*.jar and --flag=a--b hold no comment.
  if ((char === '-' || char === '/') && (!freeText || /\s/.test(text[start - 1]))) {
    const end = endOfComment(text, start);
    if (end < 0) return { kind: 'unclosed', start, end: text.length };
    if (end > start) return { kind: 'comment', start, end };
  }
  if (char === "'" || char === '"' || char === '`') {
    if (freeText) return { kind: 'code', start, end: endOfQuotedValue(text, start) };
    const end = endOfQuoted(text, start);
    // Only the quote is set aside, so that the statements after this one still split.
    return end < 0 ? { kind: 'unclosed', start, end: start + 1 } : { kind: 'code', start, end };
  }
  return { kind: 'code', start, end: endOfMatch(PLAIN, text, start) };
}

/** In free text a quote may be an apostrophe: it quotes only if it begins a word and closes on the same line. */
function endOfQuotedValue(text: string, start: number): number {
  const end = /[\p{L}\p{N}]/u.test(text[start - 1]) ? -1 : endOfQuoted(text, start);
  return end < 0 || text.slice(start, end).includes('\n') ? start + 1 : end;
}

function endOfMatch(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}
