import { defineUdtf, INT } from '@skep/core';
import { anyArray, elementType } from './shared/types.js';

export const posexplode = defineUdtf({
  name: 'posexplode',
  summary: 'A row (pos, val) for each item of an array, with positions counted from 0.',
  args: [anyArray.as('array')],
  columns: (call) => [
    { name: 'pos', type: INT },
    { name: 'val', type: elementType(call) },
  ],
  process: (array) => array.map((item, position) => [position, item]),
  examples: [
    {
      args: [['a', 'b']],
      result: [
        [0, 'a'],
        [1, 'b'],
      ],
    },
  ],
});
