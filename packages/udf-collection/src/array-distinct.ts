import { defineUdf } from '@skep/core';
import { setOperations } from './shared/sets.js';
import { anyArray, elementType, sameArray } from './shared/types.js';

export const arrayDistinct = defineUdf({
  name: 'array_distinct',
  summary: 'An array without its repeats.',
  args: [anyArray.as('array')],
  returns: sameArray,
  setup: (site) => setOperations(elementType(site)).distinct,
  examples: [{ args: [['b', null, 'a', 'b', null]], result: ['b', null, 'a'] }],
});
