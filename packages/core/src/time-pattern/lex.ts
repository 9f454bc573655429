/** A pattern that Java would refuse. */
export class TimePatternError extends Error {
  override readonly name: string = 'TimePatternError';

  constructor(pattern: string, fault: string) {
    super(`"${pattern}" is not a date pattern: ${fault}.`);
  }
}

export type Token =
  /** A run of one letter, such as `yyyy`. */
  | { readonly kind: 'letters'; readonly letter: string; readonly count: number }
  | { readonly kind: 'quoted' | 'symbol'; readonly text: string };

const TOKEN = /([A-Za-z])\1*|'((?:[^']|'')*)'(?!')|./gs;

export function lex(pattern: string): Token[] {
  return Array.from(pattern.matchAll(TOKEN), ([text, letter, quoted]): Token => {
    if (letter !== undefined) return { kind: 'letters', letter, count: text.length };
    if (quoted !== undefined) return { kind: 'quoted', text: quoted.replaceAll("''", "'") || "'" };
    if (text === "'") throw new TimePatternError(pattern, 'a quote is never closed');
    return { kind: 'symbol', text };
  });
}

export function unknownLetter(pattern: string, letters: string): TimePatternError {
  return new TimePatternError(pattern, `${letters} is not a field. To keep it as text, put it in single quotes`);
}
