import { defineUdf, t } from '@skep/core';

export const sin = defineUdf({
  name: 'sin',
  summary: 'The sine of an angle in radians.',
  args: [t.double.as('radians')],
  returns: t.double,
  evaluate: Math.sin,
  examples: [
    { args: [0], result: 0 },
    { args: [Math.PI / 2], result: 1 },
  ],
});
