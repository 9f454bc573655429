import { defineUdaf } from '@skep/core';
import { extremeBy } from './shared/extreme-by.js';

export const minBy = defineUdaf({
  name: 'min_by',
  summary:
    'The value in the row with the smallest key; with "k", an array of those in the k rows with the smallest keys.',
  details: 'Rows with a NULL key are skipped. Of equal keys, the first in input order comes first.',
  ...extremeBy('min_by', -1),
  examples: [
    {
      args: [
        ['a', 1],
        ['b', 9],
        ['c', 5],
      ],
      result: 'a',
    },
    {
      args: [
        ['a', 1, 2],
        ['b', 9, 2],
        ['c', 5, 2],
      ],
      result: ['a', 'c'],
    },
  ],
});
