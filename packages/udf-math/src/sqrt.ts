import { defineUdf, t } from '@skep/core';

export const sqrt = defineUdf({
  name: 'sqrt',
  summary: 'The square root, or NULL for a negative number.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: (x) => (x < 0 ? null : Math.sqrt(x)),
  examples: [
    { args: [6.25], result: 2.5 },
    { args: [-1], result: null },
  ],
});
