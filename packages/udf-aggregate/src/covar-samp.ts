import { defineUdaf, t } from '@skep/core';
import { pairSteps } from './shared/pairs.js';
import { point } from './shared/types.js';

export const covarSamp = defineUdaf({
  name: 'covar_samp',
  summary: 'The sample covariance of pairs of numbers; NULL for a single pair.',
  args: point,
  returns: t.double,
  ...pairSteps(({ xy, count }) => (count > 1 ? xy / (count - 1) : null)),
  examples: [
    {
      args: [
        [3, 1],
        [5, 2],
        [7, 3],
      ],
      result: 2,
    },
    { args: [[1, 2]], result: null },
  ],
});
