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

/** An item and what follows it: a comma, unless it is the last. */
function separated(item: string, closer: string): string {
  return `${item}${SPACE}(?:,${SPACE}(?!\\${closer})|(?=\\${closer}))`;
}

function container(opener: string, item: string, closer: string): string {
  return `\\${opener}${SPACE}(?:${separated(item, closer)})*\\${closer}`;
}

function member(key: string, value: string): string {
  return `${key}${SPACE}:${SPACE}(?:${value})`;
}

/** Any value with up to `levels` levels of arrays and objects. The pattern doubles in length with each. */
export function anyValue(levels: number): string {
  if (levels === 0) return SCALAR;
  const item = `(?:${anyValue(levels - 1)})`;
  return `${SCALAR}|${container('[', item, ']')}|${container('{', member(STRING, item), '}')}`;
}

/** The rest of an array after one of its items. */
export function moreItems(levels: number): string {
  return `${SPACE}(?:,${SPACE}(?:${anyValue(levels)})${SPACE})*\\]`;
}

export interface Member {
  /** As it is written. */
  readonly key: string;
  /** A pattern. */
  readonly value: string;
}

/**
 * An object in which each of the `places` is taken by one of its members, or left empty, among any other members. The
 * others' keys are not `reserved`, and have no escapes, behind which a reserved one could hide.
 */
export function objectWith(
  places: readonly (readonly Member[])[],
  reserved: readonly string[],
  levels: number,
): string {
  const otherKey = `"${reserved.map((key) => `(?!${literally(key)}")`).join('')}${PLAIN_CHARACTERS}"`;
  const others = `(?:${separated(member(otherKey, anyValue(levels)), '}')})*`;
  const members = places.map((choices) => {
    const any = choices.map(({ key, value }) => member(literally(key), value)).join('|');
    // Where a later place could take the same member, this one is left empty only at the end.
    return `(?:${separated(`(?:${any})`, '}')}${others}|${choices.length > 1 ? '(?=\\})' : ''})`;
  });
  return `\\{${SPACE}${others}${members.join('')}\\}`;
}

export function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
