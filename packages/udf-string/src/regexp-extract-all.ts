import { defineUdf, t } from '@skep/core';
import { groupOf, regexCache } from './regexes.js';

export const regexpExtractAll = defineUdf({
  name: 'regexp_extract_all',
  summary: 'A group of every match of a Java regular expression.',
  details: 'By default it is group 1, or the whole match if the pattern has no groups.',
  args: [t.string.as('text'), t.string.as('pattern'), t.int.as('group').optional()],
  returns: t.array(t.string),
  setup() {
    const regexFor = regexCache();
    return (text, pattern, group) => {
      const regex = regexFor(pattern);
      const found: (string | null)[] = [];
      for (let match = regex.exec(text); match !== null; match = regex.next(text, match)) {
        found.push(groupOf(match, group ?? Math.min(regex.groupCount, 1), pattern));
      }
      return found;
    };
  },
  examples: [
    { args: ['frame 12 of 30', '\\d+'], result: ['12', '30'] },
    { args: ['a=1, b=2', '(\\w)=(\\d)', 2], result: ['1', '2'] },
  ],
});
