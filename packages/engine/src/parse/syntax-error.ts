import { SkepError, type Span } from '../errors.js';
import { printToken } from './print.js';
import type { Token } from './token.js';

const LONGEST_QUOTE = 40;

/** A token as a message shows it. */
export function describeToken(token: Token | undefined): string {
  if (!token) return 'the end of the statement';
  const printed = printToken(token);
  const shown = printed.length > LONGEST_QUOTE ? `${printed.slice(0, LONGEST_QUOTE)}...` : printed;
  return token.kind === 'string' || token.kind === 'quoted' ? shown : `"${shown}"`;
}

/** A keyword in capitals, a symbol in quotes. */
export function describeKeyword(keyword: string): string {
  return /^\w/.test(keyword) ? keyword.toUpperCase() : `"${keyword}"`;
}

export function unsupported(what: string, at: Span | undefined, instead = ''): SkepError {
  return new SkepError(`${what} is not supported.${instead && ` ${instead}`}`, at);
}
