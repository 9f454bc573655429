import { defineUdf } from '@skep/core';
import { extreme } from './shared/extreme.js';

export const least = defineUdf({
  name: 'least',
  summary: 'The smallest of the arguments, or NULL if any is NULL.',
  overloads: [extreme(-1)],
  examples: [
    { args: [3, 9, 4], result: 3 },
    { args: ['10', 9], result: 9 },
  ],
});
