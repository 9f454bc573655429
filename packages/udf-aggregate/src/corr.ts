import { defineUdaf, t } from '@skep/core';
import { pairSteps } from './shared/pairs.js';
import { point } from './shared/types.js';

export const corr = defineUdaf({
  name: 'corr',
  summary: 'The Pearson correlation of pairs of numbers; NULL if either side never varies.',
  args: point,
  returns: t.double,
  ...pairSteps(({ xx, yy, xy }) => (xx === 0 || yy === 0 ? null : xy / Math.sqrt(yy) / Math.sqrt(xx))),
  examples: [
    {
      args: [
        [2, 0],
        [2, 0],
        [0, 1],
        [0, 1],
      ],
      result: -1,
    },
    {
      args: [
        [1, 5],
        [2, 5],
      ],
      result: null,
    },
  ],
});
