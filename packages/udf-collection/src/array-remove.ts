import { defineUdf, t } from '@skep/core';
import { arrayAndItem } from './shared/common-type.js';
import { equality } from './shared/search.js';
import { anyArray, sameArray } from './shared/types.js';

export const arrayRemove = defineUdf({
  name: 'array_remove',
  summary: 'An array without the items that equal a value.',
  details: 'A NULL value gives NULL, unless the array is empty. To remove NULL items, use array_compact.',
  args: [anyArray.as('array'), t.any.as('value').nullable()],
  coerce: arrayAndItem,
  returns: sameArray,
  setup({ types }) {
    const equals = equality(types[1]);
    return (array, value) => (value === null && array.length > 0 ? null : array.filter((item) => !equals(item, value)));
  },
  examples: [{ args: [[1, 2, null, 1], 1], result: [2, null] }],
});
