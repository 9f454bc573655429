import { defineUdf } from '@skep/core';
import { anyArray, sameArray } from './shared/types.js';

export const arrayCompact = defineUdf({
  name: 'array_compact',
  summary: 'An array without its NULL items.',
  args: [anyArray.as('array')],
  returns: sameArray,
  evaluate: (array) => array.filter((item) => item !== null),
  examples: [{ args: [[1, null, 2]], result: [1, 2] }],
});
