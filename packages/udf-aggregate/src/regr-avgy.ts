import { defineUdaf } from '@skep/core';
import { pairMean } from './shared/pair-mean.js';

export const regrAvgy = defineUdaf({
  name: 'regr_avgy',
  summary: 'The mean of y, over the rows that have both y and x.',
  ...pairMean('y'),
  examples: [
    {
      args: [
        [3, 1],
        [5, 2],
        [9, null],
      ],
      result: 4,
    },
  ],
});
