import { defineUdf, t } from '@skep/core';

export const exp = defineUdf({
  name: 'exp',
  summary: 'The number e raised to a power.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: Math.exp,
  examples: [
    { args: [0], result: 1 },
    { args: [2], result: 7.38905609893065 },
  ],
});
