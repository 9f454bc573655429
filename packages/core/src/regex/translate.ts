import { type CharSet, complement, MAX_CODE_POINT } from './char-set.js';
import { childrenOf, extent, type Pattern, someWithin } from './pattern.js';

function hasGroup(pattern: Pattern): boolean {
  return someWithin(pattern, ({ kind }) => kind === 'group');
}

function mayBypassGroup(pattern: Pattern): boolean {
  const optional = pattern.kind === 'choice' || (pattern.kind === 'repeat' && pattern.min === 0);
  return optional ? hasGroup(pattern) : childrenOf(pattern).some(mayBypassGroup);
}

function differsInJavaScript(pattern: Pattern): boolean {
  switch (pattern.kind) {
    // JavaScript lacks the first two, and lets a reference to an unset group match.
    case 'atomic':
    case 'previous-end':
    case 'backreference':
      return true;
    // It refuses a round that matches nothing, and forgets the groups of earlier rounds.
    case 'repeat':
      return extent(pattern.body, 'min') === 0 || (pattern.max > 1 && mayBypassGroup(pattern.body));
    // It matches these from right to left.
    case 'look':
      return pattern.behind && (hasGroup(pattern) || extent(pattern.body, 'max') === Number.POSITIVE_INFINITY);
    default:
      return false;
  }
}

/** Whether JavaScript's engine can give Java's answers for it. */
export function isTranslatable(pattern: Pattern): boolean {
  return !someWithin(pattern, differsInJavaScript);
}

function escaped(codePoint: number): string {
  return `\\u{${codePoint.toString(16)}}`;
}

function classSource(set: CharSet): string {
  if (set.length === 1 && set[0][0] === set[0][1]) return escaped(set[0][0]);
  const negated = set.at(-1)?.[1] === MAX_CODE_POINT;
  const ranges = (negated ? complement(set) : set).map(([first, last]) => `${escaped(first)}-${escaped(last)}`);
  return `[${negated ? '^' : ''}${ranges.join('')}]`;
}

/** The source of a RegExp with the flag `u`, for a pattern that is translatable. */
export function translate(pattern: Pattern): string {
  switch (pattern.kind) {
    case 'character':
      return classSource(pattern.set);
    case 'sequence':
      return pattern.parts.map(translate).join('');
    case 'choice':
      return `(?:${pattern.parts.map(translate).join('|')})`;
    case 'group':
      return `(${translate(pattern.body)})`;
    case 'boundary':
      return pattern.source;
    case 'look':
      return `(?${pattern.behind ? '<' : ''}${pattern.negated ? '!' : '='}${translate(pattern.body)})`;
    case 'repeat': {
      const { body, min, max, lazy } = pattern;
      return `(?:${translate(body)}){${min},${Number.isFinite(max) ? max : ''}}${lazy ? '?' : ''}`;
    }
    default:
      throw new TypeError(`JavaScript has no equal of Java's ${pattern.kind}.`);
  }
}
