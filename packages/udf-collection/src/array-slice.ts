import { defineUdf, t } from '@skep/core';
import { anyArray, sameArray } from './shared/types.js';

export const arraySlice = defineUdf({
  name: 'array_slice',
  summary: 'Some items of an array, from a position counted from 0.',
  details: 'As in Hive, the result is empty if there are too few items. slice gives those that there are.',
  args: [anyArray.as('array'), t.int.as('start'), t.int.as('length')],
  returns: sameArray,
  evaluate(array, start, length) {
    if (array.length === 0 || start + length > array.length) return [];
    if (start < 0 || length < 0) {
      throw new Error(`array_slice needs a start and a length of 0 or more, not ${start} and ${length}.`);
    }
    return array.slice(start, start + length);
  },
  examples: [
    { args: [['a', 'b', 'c'], 1, 2], result: ['b', 'c'] },
    { args: [['a', 'b', 'c'], 1, 3], result: [] },
  ],
});
