import type { ParsedRegex } from './parse.js';
import { RegexError } from './reader.js';

/** Texts, and the numbers of groups. */
export type Replacement = readonly (string | number)[];

/** Java's rules: `$1` and `${name}` are groups, and a backslash makes the next character plain. */
export function parseReplacement(text: string, { source, groupCount, groupNumbers }: ParsedRegex): Replacement {
  const fail = (problem: string): never => {
    throw new RegexError(source, `cannot be replaced by "${text}": ${problem}`);
  };
  return Array.from(text.matchAll(/\\(.)|\$(\d+)|\$\{(\w+)\}|[^\\$]+|./gs)).flatMap(([token, plain, digits, name]) => {
    if (token === '$' || token === '\\') fail(`write \\${token} for the character ${token}`);
    if (name !== undefined) return groupNumbers.get(name) ?? fail(`it has no group named "${name}"`);
    if (digits === undefined) return plain ?? token;
    // Further digits belong to the number only while there is such a group.
    let length = 1;
    while (length < digits.length && Number(digits.slice(0, length + 1)) <= groupCount) length++;
    const group = Number(digits.slice(0, length));
    return group > groupCount ? fail(`it has no group ${group}`) : [group, digits.slice(length)];
  });
}

/** The same for String.replace, which can name 99 groups. */
export function nativeTemplate(replacement: Replacement): string | undefined {
  if (replacement.some((part) => typeof part === 'number' && part > 99)) return undefined;
  const spell = (part: string | number): string =>
    typeof part === 'string' ? part.replaceAll('$', '$$$$') : part === 0 ? '$&' : `$${String(part).padStart(2, '0')}`;
  return replacement.map(spell).join('');
}
