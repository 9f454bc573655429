import { comparator, defineUdf, nullsFirst } from '@skep/core';
import { anyArray, elementType, sameArray } from './shared/types.js';

export const sortArray = defineUdf({
  name: 'sort_array',
  summary: 'An array in ascending order, with NULL first.',
  args: [anyArray.as('array')],
  returns: sameArray,
  setup(site) {
    const compare = nullsFirst(comparator(elementType(site)));
    return (array) => array.toSorted(compare);
  },
  examples: [{ args: [[10, null, 9]], result: [null, 9, 10] }],
});
