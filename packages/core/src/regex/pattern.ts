import type { CharSet } from './char-set.js';

export interface Repeat {
  readonly kind: 'repeat';
  readonly body: Pattern;
  readonly min: number;
  readonly max: number;
  readonly lazy: boolean;
}

export interface Look {
  readonly kind: 'look';
  readonly body: Pattern;
  readonly behind: boolean;
  readonly negated: boolean;
}

export interface Backreference {
  readonly kind: 'backreference';
  readonly group: number;
  readonly ignoreCase: boolean;
  readonly unicodeCase: boolean;
}

/** A parsed regular expression. The flags are gone: each part has taken on their meaning. */
export type Pattern =
  | { readonly kind: 'character'; readonly set: CharSet }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly Pattern[] }
  | { readonly kind: 'group'; readonly body: Pattern; readonly number: number }
  | { readonly kind: 'atomic'; readonly body: Pattern }
  /** A test of the position, such as `$`, in JavaScript's syntax. */
  | { readonly kind: 'boundary'; readonly source: string }
  /** `\G` */
  | { readonly kind: 'previous-end' }
  | Repeat
  | Look
  | Backreference;

export function childrenOf(pattern: Pattern): readonly Pattern[] {
  return 'parts' in pattern ? pattern.parts : 'body' in pattern ? [pattern.body] : [];
}

export function someWithin(pattern: Pattern, test: (part: Pattern) => boolean): boolean {
  return test(pattern) || childrenOf(pattern).some((child) => someWithin(child, test));
}

/** The fewest or the most characters that it can match. */
export function extent(pattern: Pattern, end: 'min' | 'max'): number {
  switch (pattern.kind) {
    case 'character':
      return 1;
    case 'sequence':
      return pattern.parts.reduce((sum, part) => sum + extent(part, end), 0);
    case 'choice':
      return pattern.parts.map((part) => extent(part, end)).reduce((a, b) => Math[end](a, b));
    case 'group':
    case 'atomic':
      return extent(pattern.body, end);
    case 'repeat':
      // Infinity times 0 is NaN.
      return pattern[end] * extent(pattern.body, end) || 0;
    case 'backreference':
      return end === 'min' ? 0 : Number.POSITIVE_INFINITY;
    default:
      return 0;
  }
}

/** The one text that it matches, if it is nothing but plain characters. */
export function literalOf(pattern: Pattern): string | undefined {
  if (pattern.kind === 'character') {
    const { set } = pattern;
    return set.length === 1 && set[0][0] === set[0][1] ? String.fromCodePoint(set[0][0]) : undefined;
  }
  if (pattern.kind !== 'sequence') return undefined;
  const parts = pattern.parts.map(literalOf);
  return parts.includes(undefined) ? undefined : parts.join('');
}
