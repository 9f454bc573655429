import { defineUdf, t } from '@skep/core';

export const tan = defineUdf({
  name: 'tan',
  summary: 'The tangent of an angle in radians.',
  args: [t.double.as('radians')],
  returns: t.double,
  evaluate: Math.tan,
  examples: [{ args: [1], result: 1.5574077246549023 }],
});
