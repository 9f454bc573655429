import { defineUdf } from '@skep/core';
import { extreme } from './shared/extreme.js';

export const greatest = defineUdf({
  name: 'greatest',
  summary: 'The largest of the arguments, or NULL if any is NULL.',
  overloads: [extreme(1)],
  examples: [
    { args: [3, 9, 4], result: 9 },
    { args: ['pear', 'apple'], result: 'pear' },
    { args: [3, null], result: null },
  ],
});
