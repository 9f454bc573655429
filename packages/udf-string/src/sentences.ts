import { defineUdf, t } from '@skep/core';
import { anyText } from './arguments.js';
import { sentenceBreaker } from './text-breaks.js';

export const sentences = defineUdf({
  name: 'sentences',
  summary: 'A text as an array of sentences, each an array of its words.',
  details: 'The rules are the same for every language. Thai, which Hive splits with a dictionary, is an error.',
  args: [anyText.as('text'), anyText.as('language').nullable().optional(), anyText.as('country').nullable().optional()],
  returns: t.array(t.array(t.string)),
  setup() {
    const breakUp = sentenceBreaker();
    return (text, language) => {
      if (language?.toLowerCase() === 'th') throw new RangeError('sentences has no dictionary for the language "th".');
      return breakUp(text);
    };
  },
  examples: [
    {
      args: ["Bees dance. It's well-known!"],
      result: [
        ['Bees', 'dance'],
        ["It's", 'well-known'],
      ],
    },
  ],
});
