import { defineUdaf, t } from '@skep/core';
import { pairSteps } from './shared/pairs.js';
import { point } from './shared/types.js';

export const regrSxy = defineUdaf({
  name: 'regr_sxy',
  summary: 'The sum of the products of the deviations of y and x from their means.',
  args: point,
  returns: t.double,
  ...pairSteps(({ xy }) => xy),
  examples: [
    {
      args: [
        [3, 1],
        [5, 2],
        [7, 3],
      ],
      result: 4,
    },
  ],
});
