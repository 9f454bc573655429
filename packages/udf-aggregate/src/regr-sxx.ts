import { defineUdaf, t } from '@skep/core';
import { pairSteps } from './shared/pairs.js';
import { point } from './shared/types.js';

export const regrSxx = defineUdaf({
  name: 'regr_sxx',
  summary: 'The sum of the squared deviations of x from its mean, over the rows that have both y and x.',
  args: point,
  returns: t.double,
  ...pairSteps(({ xx }) => xx),
  examples: [
    {
      args: [
        [3, 1],
        [5, 2],
        [7, 3],
      ],
      result: 2,
    },
  ],
});
