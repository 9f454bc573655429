import { defineUdf, t } from '@skep/core';
import { regexCache } from './regexes.js';

export const regexpReplace = defineUdf({
  name: 'regexp_replace',
  summary: 'A text with every match of a Java regular expression replaced.',
  details: 'In the replacement, `$1` and `${name}` are groups, and `\\$` is a dollar sign.',
  args: [t.string.as('text'), t.string.as('pattern'), t.string.as('replacement')],
  returns: t.string,
  setup() {
    const regexFor = regexCache();
    return (text, pattern, replacement) => regexFor(pattern).replaceAll(text, replacement);
  },
  examples: [
    { args: ['too   much  space', '\\s+', ' '], result: 'too much space' },
    { args: ['31/08', '(\\d+)/(\\d+)', '$2-$1'], result: '08-31' },
  ],
});
