import { defineUdf, t } from '@skep/core';
import { anyArray, sameArray } from './shared/types.js';

export const slice = defineUdf({
  name: 'slice',
  summary: 'Up to some number of items of an array, from a position counted from 1, or back from the end if negative.',
  args: [anyArray.as('array'), t.int.as('start'), t.int.as('length').optional()],
  returns: sameArray,
  evaluate(array, start, length = array.length) {
    if (start === 0) throw new Error('slice counts from 1, or back from -1, so it cannot start at 0.');
    if (length < 0) throw new Error(`slice needs a length of 0 or more, not ${length}.`);
    const from = start > 0 ? start - 1 : array.length + start;
    return from < 0 ? [] : array.slice(from, from + length);
  },
  examples: [
    { args: [['a', 'b', 'c'], 2, 5], result: ['b', 'c'] },
    { args: [['a', 'b', 'c'], -1], result: ['c'] },
  ],
});
