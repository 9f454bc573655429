import { defineUdf, t } from '@skep/core';

export const cosh = defineUdf({
  name: 'cosh',
  summary: 'The hyperbolic cosine.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: Math.cosh,
  examples: [{ args: [0], result: 1 }],
});
