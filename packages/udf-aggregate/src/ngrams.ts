import { ArgumentError, type Call, defineUdaf } from '@skep/core';
import { checkKAndPrecision, estimates, phraseSteps, text } from './shared/phrases.js';
import { checkSize, size } from './shared/sizes.js';

const MAX_N = 10000;

function checkSizes(call: Call): Call['types'] {
  checkSize(call, 1, 'The n of ngrams');
  const n = call.constants[1] as number;
  if (n > MAX_N) throw new ArgumentError(`The n of ngrams must be at most ${MAX_N}, not ${n}.`, 1);
  return checkKAndPrecision('ngrams', call);
}

export const ngrams = defineUdaf({
  name: 'ngrams',
  summary: 'The k most frequent runs of n words, in an array of words or an array of sentences.',
  details: 'The counts are exact, whatever the precision. Equally frequent runs come in ascending order.',
  args: [text.as('words'), size.as('n'), size.as('k'), size.as('precision').default(1)],
  coerce: checkSizes,
  returns: estimates,
  setup: (site) => phraseSteps(site, new Array(site.constants[1] as number).fill(null)),
  examples: [{ args: [[['to', 'be', 'or', 'to', 'be'], 2, 1]], result: [{ ngram: ['to', 'be'], estfrequency: 2 }] }],
});
