import { defineUdaf, t } from '@skep/core';
import { pairSteps } from './shared/pairs.js';
import { point } from './shared/types.js';

export const regrSyy = defineUdaf({
  name: 'regr_syy',
  summary: 'The sum of the squared deviations of y from its mean, over the rows that have both y and x.',
  args: point,
  returns: t.double,
  ...pairSteps(({ yy }) => yy),
  examples: [
    {
      args: [
        [3, 1],
        [5, 2],
        [7, 3],
      ],
      result: 8,
    },
  ],
});
