import { defineUdaf } from '@skep/core';
import { eitherWayRound, exactPercentile } from './shared/exact-percentile.js';

export const percentileDisc = defineUdaf({
  name: 'percentile_disc',
  summary: 'The exact percentile at a fraction, or at each of an array of fractions, as one of the values.',
  details:
    'It can also be written percentile_disc(fraction) WITHIN GROUP (ORDER BY x [DESC]). Between two values, it ' +
    'takes the later one, as Hive does and standard SQL does not.',
  ...eitherWayRound,
  ...exactPercentile((position, valueAt) => valueAt(Math.ceil(position))),
  examples: [
    {
      args: [
        [1.5, 0.5],
        [3.5, 0.5],
      ],
      result: 3.5,
    },
  ],
});
