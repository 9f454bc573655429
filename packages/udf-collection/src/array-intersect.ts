import { defineUdf } from '@skep/core';
import { alike } from './shared/common-type.js';
import { setOperations } from './shared/sets.js';
import { anyArray, elementType, sameArray } from './shared/types.js';

export const arrayIntersect = defineUdf({
  name: 'array_intersect',
  summary: 'The distinct items that are in both arrays, in the order of the first.',
  args: [anyArray.as('a'), anyArray.as('b')],
  coerce: alike,
  returns: sameArray,
  setup(site) {
    const { distinct, membership } = setOperations(elementType(site));
    return (a, b) => distinct(a.filter(membership(b)));
  },
  examples: [
    {
      args: [
        [3, 1, 3, 4],
        [1, 2, 3],
      ],
      result: [3, 1],
    },
  ],
});
