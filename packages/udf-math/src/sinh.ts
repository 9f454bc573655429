import { defineUdf, t } from '@skep/core';

export const sinh = defineUdf({
  name: 'sinh',
  summary: 'The hyperbolic sine.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: Math.sinh,
  examples: [{ args: [1], result: 1.1752011936438014 }],
});
