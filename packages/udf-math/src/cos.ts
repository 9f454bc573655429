import { defineUdf, t } from '@skep/core';

export const cos = defineUdf({
  name: 'cos',
  summary: 'The cosine of an angle in radians.',
  args: [t.double.as('radians')],
  returns: t.double,
  evaluate: Math.cos,
  examples: [
    { args: [0], result: 1 },
    { args: [Math.PI], result: -1 },
  ],
});
