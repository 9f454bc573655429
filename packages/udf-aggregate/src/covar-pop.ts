import { defineUdaf, t } from '@skep/core';
import { pairSteps } from './shared/pairs.js';
import { point } from './shared/types.js';

export const covarPop = defineUdaf({
  name: 'covar_pop',
  summary: 'The population covariance of pairs of numbers.',
  args: point,
  returns: t.double,
  ...pairSteps(({ xy, count }) => xy / count),
  examples: [
    {
      args: [
        [1, 10],
        [3, 20],
      ],
      result: 5,
    },
  ],
});
