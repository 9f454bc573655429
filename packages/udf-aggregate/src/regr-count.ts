import { defineUdaf, t } from '@skep/core';
import { point } from './shared/types.js';

export const regrCount = defineUdaf({
  name: 'regr_count',
  summary: 'The number of rows that have both y and x.',
  args: point,
  returns: t.bigint,
  init: () => 0,
  iterate: (count) => count + 1,
  merge: (count, more) => count + more,
  terminate: (count) => BigInt(count),
  examples: [
    {
      args: [
        [3, 1],
        [5, null],
        [7, 3],
      ],
      result: 2n,
    },
  ],
});
