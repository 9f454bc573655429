import { defineUdf, t } from '@skep/core';
import { logarithm } from './shared/logarithm.js';

export const log2 = defineUdf({
  name: 'log2',
  summary: 'The logarithm to base 2, or NULL unless the number is positive.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: (x) => logarithm(2, x),
  examples: [
    { args: [1024], result: 10 },
    { args: [0], result: null },
  ],
});
