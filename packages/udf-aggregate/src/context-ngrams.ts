import { ArgumentError, type Call, defineUdaf, t } from '@skep/core';
import { checkKAndPrecision, estimates, phraseSteps, text, type Words } from './shared/phrases.js';
import { size } from './shared/sizes.js';

function checkConstants(call: Call): Call['types'] {
  if ((call.constants[1] as Words | null)?.includes(null)) return checkKAndPrecision('context_ngrams', call);
  throw new ArgumentError('context_ngrams needs a NULL in its context, to mark the words to count.', 1);
}

export const contextNgrams = defineUdaf({
  name: 'context_ngrams',
  summary: 'The k most frequent ways in which the words fill the NULL blanks of a context.',
  details: 'The counts are exact, whatever the precision. Equally frequent ones come in ascending order.',
  args: [text.as('words'), t.array(t.string).as('context').constant(), size.as('k'), size.as('precision').default(1)],
  coerce: checkConstants,
  returns: estimates,
  setup: (site) => phraseSteps(site, site.constants[1] as Words),
  examples: [
    { args: [[['a', 'cat', 'saw', 'a', 'cat'], ['a', null], 3]], result: [{ ngram: ['cat'], estfrequency: 2 }] },
  ],
});
