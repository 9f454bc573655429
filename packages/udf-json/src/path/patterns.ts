// The grammar of json/scan.ts as regular expressions. No text matches a pattern in two ways, so a mismatch is found in
// linear time. Keep it so: overlapping alternatives would make that exponential.

const SPACE = '[ \\n\\r\\t]*';
export const PLAIN_CHARACTERS = '[^"\\\\]*';
const ESCAPED_RUN = `(?:\\\\(?:[^u]|u[\\da-fA-F]{4})${PLAIN_CHARACTERS})`;
const STRING = `"${PLAIN_CHARACTERS}${ESCAPED_RUN}*"`;
const NUMBER = '-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d+)?';
const BOOLEAN = 'true|false';
const SCALAR = `${STRING}|${NUMBER}|${BOOLEAN}|null`;

export const STRING_WITH_ESCAPES = `"${PLAIN_CHARACTERS}${ESCAPED_RUN}+"`;

/** NULL, or a scalar of the same kind as the one that begins with this character. NULL itself tells no kind. */
export function scalarLike(first: string): string {
  if (first === 'n') return SCALAR;
  if (first === '"') return `${STRING}|null`;
  return `${first === 't' || first === 'f' ? BOOLEAN : NUMBER}|null`;
}

function container(opener: string, item: string, closer: string): string {
  return `\\${opener}${SPACE}(?:${item}${SPACE}(?:,${SPACE}(?!\\${closer})|(?=\\${closer})))*\\${closer}`;
}

/** Any value with up to `levels` levels of arrays and objects. The pattern doubles in length with each. */
export function anyValue(levels: number): string {
  if (levels === 0) return SCALAR;
  const item = `(?:${anyValue(levels - 1)})`;
  return `${SCALAR}|${container('[', item, ']')}|${container('{', `${STRING}${SPACE}:${SPACE}${item}`, '}')}`;
}

/** The rest of an array after one of its items. */
export function moreItems(levels: number): string {
  return `${SPACE}(?:,${SPACE}(?:${anyValue(levels)})${SPACE})*\\]`;
}

export function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
