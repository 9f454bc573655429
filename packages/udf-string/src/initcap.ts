import { characterOffset, defineUdf, t } from '@skep/core';

function titleCase(letter: string): string {
  const code = letter.charCodeAt(0);
  // The digraphs ǆ, ǉ, ǌ and ǳ have a third form, one code point down. Georgian has no capitals to start a word.
  if (code === 0x1c6 || code === 0x1c9 || code === 0x1cc || code === 0x1f3) return String.fromCharCode(code - 1);
  if (code >= 0x10d0 && code <= 0x10ff) return letter;
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** Only ASCII's counts in Hive. */
function isWhitespace(unit: number): boolean {
  return unit <= 32 && (unit >= 28 || (unit >= 9 && unit <= 13));
}

export const initcap = defineUdf({
  name: 'initcap',
  summary: 'A text in lower case with a capital at the start of each word; white space separates words.',
  args: [t.text.as('text')],
  returns: t.string,
  evaluate(text) {
    const lower = text.toLowerCase();
    let result = '';
    for (let start = 0, end = 0; start < lower.length; start = end) {
      while (end < lower.length && !isWhitespace(lower.charCodeAt(end++)));
      const rest = characterOffset(lower, 1, start);
      result += titleCase(lower.slice(start, rest)) + lower.slice(rest, end);
    }
    return result;
  },
  examples: [{ args: ['the QUEEN-bee flies'], result: 'The Queen-bee Flies' }],
});
