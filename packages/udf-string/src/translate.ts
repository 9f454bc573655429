import { cached, defineUdf, t } from '@skep/core';

function translator(from: string, to: string): (text: string) => string {
  const targets = Array.from(to);
  // A sparse array: for ASCII it is a plain index, which is cheaper than a Map.
  const replacements: (string | undefined)[] = new Array(128).fill(undefined);
  Array.from(from).forEach((character, i) => {
    replacements[character.codePointAt(0) as number] ??= targets[i] ?? '';
  });
  return (text) => {
    let result = '';
    let start = 0;
    for (let i = 0; i < text.length; ) {
      const codePoint = text.codePointAt(i) as number;
      const next = i + (codePoint > 0xffff ? 2 : 1);
      const replacement = codePoint < replacements.length ? replacements[codePoint] : undefined;
      if (replacement !== undefined) {
        result += text.slice(start, i) + replacement;
        start = next;
      }
      i = next;
    }
    return result + text.slice(start);
  };
}

export const translate = defineUdf({
  name: 'translate',
  summary:
    'A text with each character of `from` replaced by the one at its place in `to`, or dropped if there is none.',
  args: [t.text.as('text'), t.text.as('from'), t.text.as('to')],
  returns: t.string,
  setup() {
    const translatorFor = cached((from) => cached((to) => translator(from, to)));
    return (text, from, to) => translatorFor(from)(to)(text);
  },
  examples: [{ args: ['1,234.50 $', ',. $', '.,'], result: '1.234,50' }],
});
