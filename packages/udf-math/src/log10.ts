import { defineUdf, t } from '@skep/core';

export const log10 = defineUdf({
  name: 'log10',
  summary: 'The logarithm to base 10, or NULL unless the number is positive.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: (x) => (x <= 0 ? null : Math.log10(x)),
  examples: [
    { args: [1000], result: 3 },
    { args: [-1], result: null },
  ],
});
