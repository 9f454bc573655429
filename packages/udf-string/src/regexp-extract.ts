import { defineUdf, t } from '@skep/core';
import { groupOf, regexCache } from './regexes.js';

export const regexpExtract = defineUdf({
  name: 'regexp_extract',
  summary: 'A group of the first match of a Java regular expression; group 0 is the whole match.',
  details: 'No match gives an empty text, not NULL. A group that took no part in the match gives NULL.',
  args: [t.string.as('text'), t.string.as('pattern'), t.int.as('group').default(1)],
  returns: t.string,
  setup() {
    const regexFor = regexCache();
    return (text, pattern, group) => {
      const match = regexFor(pattern).exec(text);
      return match === null ? '' : groupOf(match, group, pattern);
    };
  },
  examples: [
    { args: ['frame 12 of 30', '(\\d+) of (\\d+)', 2], result: '30' },
    { args: ['no frames', '(\\d+)'], result: '' },
  ],
});
