import { defineUdf, t } from '@skep/core';

/** For A to Z. A vowel, 0, parts two equal codes; H and W, a dash, do not. */
const CODES = '0123012-02245501262301-202';
const NOT_A_LETTER = /[^\p{L}]|[^\0-\uffff]/gu;

export const soundex = defineUdf({
  name: 'soundex',
  summary: "The American Soundex code of a name's letters; NULL if it needs a letter outside A to Z.",
  args: [t.text.as('name')],
  returns: t.string,
  evaluate(name) {
    const letters = name.replace(NOT_A_LETTER, '').toUpperCase();
    let result = '';
    let previous = '';
    for (let i = 0; i < letters.length && result.length < 4; i++) {
      const code = CODES.charAt(letters.charCodeAt(i) - 65);
      if (code === '') return null;
      if (i === 0) result = letters[0];
      else if (code === '-') continue;
      else if (code !== '0' && code !== previous) result += code;
      previous = code;
    }
    return result === '' ? '' : result.padEnd(4, '0');
  },
  examples: [
    { args: ['Langstroth'], result: 'L523' },
    { args: ['蜜蜂'], result: null },
  ],
});
