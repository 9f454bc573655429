import { ArgumentError, type Call, defineUdaf, t } from '@skep/core';
import { answerEach, answerType, fractions, listOf, type OneOrMany } from './shared/fractions.js';
import { type Bins, histogramSteps } from './shared/histogram.js';
import { checkSize, size } from './shared/sizes.js';
import { quantity } from './shared/types.js';

function checkConstants(call: Call): Call['types'] {
  const wanted = listOf(call.constants[1] as OneOrMany | null);
  const wrong = wanted.find((fraction) => fraction === null || !(fraction > 0 && fraction < 1));
  if (wrong === undefined) return checkSize(call, 2, 'The number of bins of percentile_approx');
  throw new ArgumentError(`percentile_approx needs a fraction strictly between 0 and 1, not ${wrong ?? 'NULL'}.`, 1);
}

/** A bin's values are taken to be spread evenly between the centre before it and its own. */
function quantile({ centres, counts }: Bins, fraction: number): number {
  const total = counts.reduce((sum, count) => sum + count);
  let bin = 0;
  let before = 0;
  while ((before + counts[bin]) / total < fraction) before += counts[bin++];
  if (bin === 0) return centres[0];
  return centres[bin - 1] + ((fraction * total - before) * (centres[bin] - centres[bin - 1])) / counts[bin];
}

export const percentileApprox = defineUdaf({
  name: 'percentile_approx',
  summary: 'A percentile at a fraction, or at each of an array of fractions, estimated in bounded memory.',
  details:
    'It reads a histogram, and more bins make it more accurate. As in Hive, it interpolates downward even when ' +
    'every value has a bin of its own, so the median of 1, 2 and 3 is 1.5.',
  args: [quantity.as('x'), fractions.as('fraction').constant(), size.as('bins').default(10000)],
  coerce: checkConstants,
  returns: t.computed<OneOrMany>('double | array<double>', ({ types }) => answerType(types[1])),
  setup({ constants }) {
    const [, wanted, capacity] = constants as [unknown, OneOrMany, number];
    return histogramSteps(capacity, (bins) => answerEach(wanted, (fraction) => quantile(bins, fraction)));
  },
  examples: [
    {
      args: [
        [10, 0.5],
        [20, 0.5],
        [30, 0.5],
        [40, 0.5],
      ],
      result: 20,
    },
  ],
});
