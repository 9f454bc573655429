import { defineUdf, t } from '@skep/core';

export const replace = defineUdf({
  name: 'replace',
  summary: 'A text with every occurrence of one plain text replaced by another.',
  args: [t.string.as('text'), t.string.as('sought'), t.string.as('replacement')],
  returns: t.string,
  evaluate(text, sought, replacement) {
    if (sought === '') return ['', ...text, ''].join(replacement);
    let result = '';
    let start = 0;
    for (let found = text.indexOf(sought); found >= 0; found = text.indexOf(sought, start)) {
      result += text.slice(start, found) + replacement;
      start = found + sought.length;
    }
    return result + text.slice(start);
  },
  examples: [{ args: ['1.2.3', '.', '$'], result: '1$2$3' }],
});
