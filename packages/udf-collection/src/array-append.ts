import { defineUdf, t } from '@skep/core';
import { arrayAndItem } from './shared/common-type.js';
import { anyArray, sameArray } from './shared/types.js';

export const arrayAppend = defineUdf({
  name: 'array_append',
  summary: 'An array with a value added at its end.',
  details: 'As in Hive, an empty array stays empty. array_concat(items, array(value)) has no such exception.',
  args: [anyArray.as('array'), t.any.as('value').nullable()],
  coerce: arrayAndItem,
  returns: sameArray,
  evaluate: (array, value) => (array.length === 0 ? array : [...array, value]),
  examples: [
    { args: [[1, 2], 3], result: [1, 2, 3] },
    { args: [['a'], null], result: ['a', null] },
  ],
});
