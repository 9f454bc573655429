import { defineUdaf, t } from '@skep/core';
import { pairSteps } from './shared/pairs.js';
import { point } from './shared/types.js';

export const regrR2 = defineUdaf({
  name: 'regr_r2',
  summary: 'The share of the variance of y that the least-squares line explains; NULL if x never varies.',
  args: point,
  returns: t.double,
  ...pairSteps(({ xx, yy, xy }) => (xx === 0 ? null : yy === 0 ? 1 : (xy * xy) / xx / yy)),
  examples: [
    {
      args: [
        [1, 1],
        [3, 2],
        [2, 3],
      ],
      result: 0.25,
    },
  ],
});
