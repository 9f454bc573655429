import { defineUdaf } from '@skep/core';
import { pairMean } from './shared/pair-mean.js';

export const regrAvgx = defineUdaf({
  name: 'regr_avgx',
  summary: 'The mean of x, over the rows that have both y and x.',
  ...pairMean('x'),
  examples: [
    {
      args: [
        [3, 1],
        [5, 2],
        [null, 9],
      ],
      result: 1.5,
    },
  ],
});
