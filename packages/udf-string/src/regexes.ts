import { cached, compileJavaRegex, type JavaMatch, type JavaRegex } from '@skep/core';

/** Compiles each pattern once. Every call site makes its own, so that its last pattern is found without a look-up. */
export function regexCache(): (pattern: string) => JavaRegex {
  return cached((pattern) => compileJavaRegex(pattern));
}

export function groupOf(match: JavaMatch, group: number, pattern: string): string | null {
  if (group >= 0 && group < match.length) return match[group] ?? null;
  throw new RangeError(`The regular expression "${pattern}" has no group ${group}. Ask for 0 to get the whole match.`);
}
