import { defineUdf } from '@skep/core';
import { roundingOverloads } from './shared/rounding.js';

export const bround = defineUdf({
  name: 'bround',
  summary: 'A number rounded to some decimal places, with halves going to the even neighbour.',
  details: 'In all else it is like round.',
  overloads: roundingOverloads('half-even'),
  examples: [
    { args: [2.5], result: 2 },
    { args: [3.5], result: 4 },
    { args: [8.25, 1], result: 8.2 },
  ],
});
