import { defineUdaf, t } from '@skep/core';
import { pairSteps } from './shared/pairs.js';
import { point } from './shared/types.js';

export const regrIntercept = defineUdaf({
  name: 'regr_intercept',
  summary: 'The y at x = 0 of the least-squares line through the points; NULL if x never varies.',
  args: point,
  returns: t.double,
  ...pairSteps(({ xx, xy, meanX, meanY }) => (xx === 0 ? null : meanY - (xy / xx) * meanX)),
  examples: [
    {
      args: [
        [3, 1],
        [5, 2],
        [7, 3],
      ],
      result: 1,
    },
  ],
});
