import { excerpt, Unwritable } from '../faults.js';
import type { DelimitedFormat } from '../format.js';

const ESCAPE_MEND = "Add ESCAPED BY '\\\\' to the ROW FORMAT, or take it out with regexp_replace.";
const LETTERS: Readonly<Record<string, string>> = { '\n': 'n', '\r': 'r' };

function anyOf(texts: readonly string[], flags?: string): RegExp {
  const spell = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return new RegExp(texts.map((text) => text.replace(/./gs, spell)).join('|'), flags);
}

/** Escapes what would end the value early. Of a longer delimiter, the first character is enough. */
function escaper(escapeChar: string, separators: readonly string[]): (text: string) => string {
  const specials = [escapeChar, '\n', '\r', ...separators.map((separator) => [...separator][0])];
  const [any, every] = [anyOf(specials), anyOf(specials, 'g')];
  return (text) => (any.test(text) ? text.replace(every, (found) => escapeChar + (LETTERS[found] ?? found)) : text);
}

function refuser(separators: readonly string[]): (text: string) => string {
  const special = anyOf(['\n', '\r', ...separators]);
  const long = separators.filter((separator) => separator.length > 1);
  return (text) => {
    // `a|` before the delimiter `||` would be read as `a`.
    const found =
      special.exec(text)?.[0] ?? long.find((separator) => (text + separator).indexOf(separator) < text.length);
    if (found === undefined) return text;
    const what = found in LETTERS ? 'a line break' : `the delimiter ${excerpt(found)}`;
    throw new Unwritable(`${what} (in ${excerpt(text)})`, ESCAPE_MEND);
  };
}

/** Makes a text safe to stand between these separators, or throws an Unwritable. */
export function delimiterGuard(format: DelimitedFormat, separators: readonly string[]): (text: string) => string {
  return format.escape === undefined ? refuser(separators) : escaper(format.escape, separators);
}

/** Another way to write a value whose text is the one that stands for NULL. */
export function disguiseNullText({ nullText, escape: escapeChar }: DelimitedFormat): string {
  const at = nullText.search(/[^nr]/);
  if (escapeChar !== undefined && at >= 0 && !nullText.includes(escapeChar)) {
    return nullText.slice(0, at) + escapeChar + nullText.slice(at);
  }
  const mend =
    escapeChar === undefined && at >= 0
      ? "Add ESCAPED BY '\\\\' to the ROW FORMAT, or make it NULL with nullif."
      : 'Choose another text with NULL DEFINED AS, or make it NULL with nullif.';
  throw new Unwritable(`the text that stands for NULL (${excerpt(nullText)})`, mend);
}
