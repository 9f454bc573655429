import { defineUdf, t } from '@skep/core';

export const changeCase = defineUdf({
  name: 'change_case',
  summary: 'A text in lower case (mode 0) or in upper case (mode 1); NULL for any other mode.',
  args: [t.string.as('text'), t.int.as('mode').default(0)],
  returns: t.string,
  evaluate(text, mode) {
    if (mode === 0) return text.toLowerCase();
    return mode === 1 ? text.toUpperCase() : null;
  },
  examples: [
    { args: ['Honey'], result: 'honey' },
    { args: ['Honey', 1], result: 'HONEY' },
    { args: ['Honey', 2], result: null },
  ],
});
