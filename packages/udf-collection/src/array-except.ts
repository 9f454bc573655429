import { defineUdf } from '@skep/core';
import { alike } from './shared/common-type.js';
import { setOperations } from './shared/sets.js';
import { anyArray, elementType, sameArray } from './shared/types.js';

export const arrayExcept = defineUdf({
  name: 'array_except',
  summary: 'The distinct items of the first array that are not in the second.',
  args: [anyArray.as('a'), anyArray.as('b')],
  coerce: alike,
  returns: sameArray,
  setup(site) {
    const { distinct, membership } = setOperations(elementType(site));
    return (a, b) => {
      const inSecond = membership(b);
      return distinct(a.filter((item) => !inSecond(item)));
    };
  },
  examples: [
    {
      args: [
        [3, 1, 3, 4],
        [1, 2],
      ],
      result: [3, 4],
    },
  ],
});
