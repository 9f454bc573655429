import { defineUdf, t } from '@skep/core';

export const degrees = defineUdf({
  name: 'degrees',
  summary: 'An angle in radians, converted to degrees.',
  args: [t.double.as('radians')],
  returns: t.double,
  evaluate: (radians) => radians * (180 / Math.PI),
  examples: [{ args: [Math.PI], result: 180 }],
});
