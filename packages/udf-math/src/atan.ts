import { defineUdf, t } from '@skep/core';

export const atan = defineUdf({
  name: 'atan',
  summary: 'The arc tangent in radians.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: Math.atan,
  examples: [{ args: [1], result: Math.PI / 4 }],
});
