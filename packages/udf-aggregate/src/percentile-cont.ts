import { defineUdaf } from '@skep/core';
import { eitherWayRound, exactPercentile, interpolated } from './shared/exact-percentile.js';

export const percentileCont = defineUdaf({
  name: 'percentile_cont',
  summary: 'The exact percentile at a fraction, or at each of an array of fractions, interpolated between two values.',
  details: 'It can also be written percentile_cont(fraction) WITHIN GROUP (ORDER BY x [DESC]).',
  ...eitherWayRound,
  ...exactPercentile(interpolated),
  examples: [
    {
      args: [
        [1.5, 0.25],
        [3.5, 0.25],
      ],
      result: 2,
    },
  ],
});
