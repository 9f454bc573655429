import { defineUdf, t } from '@skep/core';

export const acos = defineUdf({
  name: 'acos',
  summary: 'The arc cosine in radians, or NULL outside -1 to 1.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: (x) => (Math.abs(x) > 1 ? null : Math.acos(x)),
  examples: [
    { args: [1], result: 0 },
    { args: [2], result: null },
  ],
});
