import { defineUdaf, t } from '@skep/core';
import { pairSteps } from './shared/pairs.js';
import { point } from './shared/types.js';

export const regrSlope = defineUdaf({
  name: 'regr_slope',
  summary: 'The slope of the least-squares line through the points; NULL if x never varies.',
  args: point,
  returns: t.double,
  ...pairSteps(({ xx, xy }) => (xx === 0 ? null : xy / xx)),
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
