import { defineUdf, t } from '@skep/core';
import { regexCache } from './regexes.js';

export const strToMap = defineUdf({
  name: 'str_to_map',
  summary: 'A map read from a text of pairs; both delimiters are Java regular expressions.',
  details: 'A key with no value maps to NULL, and of equal keys the last wins. A NULL text gives an empty map.',
  args: [
    t.text.as('text').nullable(),
    t.text.as('between_pairs').nullable().default(','),
    t.text.as('after_key').nullable().default(':'),
  ],
  returns: t.map(t.string, t.string),
  setup() {
    const [pairRegex, keyRegex] = [regexCache(), regexCache()];
    return (text, betweenPairs, afterKey) => {
      const map = new Map<string, string | null>();
      if (text === null) return map;
      const keyEnd = keyRegex(afterKey ?? ':');
      for (const pair of pairRegex(betweenPairs ?? ',').split(text)) {
        const parts = keyEnd.split(pair, 2);
        map.set(parts[0], parts.length === 2 ? parts[1] : null);
      }
      return map;
    };
  },
  examples: [
    {
      args: ['a:1,b'],
      result: new Map([
        ['a', '1'],
        ['b', null],
      ]),
    },
    { args: ['q=x=y', '&', '='], result: new Map([['q', 'x=y']]) },
  ],
});
