import { keywordOf } from './keywords.js';
import type { Token } from './token.js';

const ESCAPES = new Map(
  Object.entries({ '\\': '\\\\', "'": "\\'", '\n': '\\n', '\r': '\\r', '\t': '\\t', '{': '\\{' }),
);

/** SQL text, on one line, that lexes to the same tokens. */
export function printTokens(tokens: readonly Token[]): string {
  return tokens.map((token, i) => (i > 0 && needsSpace(tokens[i - 1], token) ? ' ' : '') + printToken(token)).join('');
}

export function printToken({ kind, text }: Token): string {
  if (kind === 'quoted') return printName(text);
  return kind === 'string' ? printString(text) : text;
}

export function printName(text: string): string {
  return `\`${text.replaceAll('`', '``')}\``;
}

/** A string literal with this value. A brace after a dollar sign is escaped, or it would read as a variable. */
export function printString(text: string): string {
  const escaped = text.replace(
    /[\\'\p{Cc}\p{Cs}]|(?<=\$)\{/gu,
    (char) => ESCAPES.get(char) ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `'${escaped}'`;
}

function needsSpace(left: Token, right: Token): boolean {
  const [before, next] = [keywordOf(left), keywordOf(right)];
  if (before === '(' || before === '[' || next === ')' || next === ']' || next === ',' || next === '[') return false;
  // Next to a digit, a dot could be read as a decimal point.
  if (before === '.' || next === '.') return left.kind === 'number' || /^\d/.test(right.text);
  return !(next === '(' && left.at.end === right.at.start);
}
