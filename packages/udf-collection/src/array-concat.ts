import { defineUdf } from '@skep/core';
import { alike } from './shared/common-type.js';
import { anyArray, sameArray } from './shared/types.js';

export const arrayConcat = defineUdf({
  name: 'array_concat',
  summary: 'The items of several arrays, one array after another.',
  args: [anyArray.as('array'), anyArray.as('more').rest()],
  coerce: alike,
  returns: sameArray,
  evaluate: (array, ...more) => array.concat(...more),
  examples: [{ args: [[1, 2], [2], [3]], result: [1, 2, 2, 3] }],
});
