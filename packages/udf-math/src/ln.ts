import { defineUdf, t } from '@skep/core';
import { naturalLog } from './shared/logarithm.js';

export const ln = defineUdf({
  name: 'ln',
  summary: 'The natural logarithm, or NULL unless the number is positive.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: naturalLog,
  examples: [
    { args: [1], result: 0 },
    { args: [0], result: null },
  ],
});
