import { defineUdf, t } from '@skep/core';

export const cbrt = defineUdf({
  name: 'cbrt',
  summary: 'The cube root.',
  args: [t.double.as('x')],
  returns: t.double,
  evaluate: Math.cbrt,
  examples: [{ args: [-27], result: -3 }],
});
