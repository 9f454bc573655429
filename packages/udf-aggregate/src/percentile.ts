import { defineUdaf } from '@skep/core';
import { exactPercentile, interpolated } from './shared/exact-percentile.js';
import { fractions } from './shared/fractions.js';
import { wholeNumber } from './shared/types.js';

export const percentile = defineUdaf({
  name: 'percentile',
  summary: 'The exact percentile of integers at a fraction from 0 to 1, or at each of an array of fractions.',
  details: 'Between two values, it interpolates. For doubles and decimals, use percentile_cont.',
  args: [wholeNumber.as('x'), fractions.as('fraction')],
  ...exactPercentile(interpolated),
  examples: [
    {
      args: [
        [1, 0.5],
        [4, 0.5],
      ],
      result: 2.5,
    },
    {
      args: [
        [1, [0, 1]],
        [4, [0, 1]],
      ],
      result: [1, 4],
    },
  ],
});
