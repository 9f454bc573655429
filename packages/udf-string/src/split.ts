import { defineUdf, t } from '@skep/core';
import { anyText } from './arguments.js';
import { regexCache } from './regexes.js';

export const split = defineUdf({
  name: 'split',
  summary: 'The parts of a text between the matches of a Java regular expression, empty parts included.',
  details: 'To split at a character such as `|` or `.`, write it as `[|]` or `[.]`.',
  args: [anyText.as('text'), anyText.as('pattern')],
  returns: t.array(t.string),
  setup() {
    const regexFor = regexCache();
    return (text, pattern) => regexFor(pattern).split(text, -1);
  },
  examples: [
    { args: ['a,b,,', ','], result: ['a', 'b', '', ''] },
    { args: ['one1two22three', '\\d+'], result: ['one', 'two', 'three'] },
  ],
});
