import { characterOffset, defineUdf, t } from '@skep/core';

function before(text: string, delimiter: string, count: number): string {
  let found = -1;
  for (let left = count; left > 0; left--) {
    found = text.indexOf(delimiter, found + 1);
    if (found < 0) return text;
  }
  return text.slice(0, found);
}

function after(text: string, delimiter: string, count: number): string {
  let found = text.length;
  for (let left = count; left > 0; left--) {
    found = found === 0 ? -1 : text.lastIndexOf(delimiter, found - 1);
    if (found < 0) return text;
  }
  return text.slice(characterOffset(text, 1, found));
}

export const substringIndex = defineUdf({
  name: 'substring_index',
  summary: 'What comes before the nth delimiter in a text, or after the nth from the end if the count is negative.',
  details: "As in Hive, a negative count drops only the delimiter's first character: `'a::b'` gives `':b'`.",
  args: [t.text.as('text'), t.text.as('delimiter'), t.int.as('count')],
  returns: t.string,
  evaluate(text, delimiter, count) {
    if (delimiter === '' || count === 0) return '';
    return count > 0 ? before(text, delimiter, count) : after(text, delimiter, -count);
  },
  examples: [
    { args: ['www.example.org', '.', 2], result: 'www.example' },
    { args: ['www.example.org', '.', -1], result: 'org' },
  ],
});
