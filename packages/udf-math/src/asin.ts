import { defineUdf, t } from '@skep/core';

export const asin = defineUdf({
  name: 'asin',
  summary: 'The arc sine in radians, or NULL outside -1 to 1.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: (x) => (Math.abs(x) > 1 ? null : Math.asin(x)),
  examples: [
    { args: [1], result: Math.PI / 2 },
    { args: [2], result: null },
  ],
});
