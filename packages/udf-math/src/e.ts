import { defineUdf, t } from '@skep/core';

export const e = defineUdf({
  name: 'e',
  summary: 'The base of natural logarithms.',
  args: [],
  returns: t.double,
  evaluate: () => Math.E,
  examples: [{ args: [], result: Math.E }],
});
