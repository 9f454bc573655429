import { defineUdf } from '@skep/core';
import { alike } from './shared/common-type.js';
import { setOperations } from './shared/sets.js';
import { anyArray, elementType, sameArray } from './shared/types.js';

export const arrayUnion = defineUdf({
  name: 'array_union',
  summary: 'The distinct items that are in either array.',
  args: [anyArray.as('a'), anyArray.as('b')],
  coerce: alike,
  returns: sameArray,
  setup(site) {
    const { distinct } = setOperations(elementType(site));
    return (a, b) => distinct(a.concat(b));
  },
  examples: [
    {
      args: [
        [3, 1, 3],
        [1, 2],
      ],
      result: [3, 1, 2],
    },
  ],
});
