import { defineUdf, t } from '@skep/core';

export const tanh = defineUdf({
  name: 'tanh',
  summary: 'The hyperbolic tangent.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: Math.tanh,
  examples: [{ args: [1], result: 0.7615941559557649 }],
});
