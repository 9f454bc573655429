import { defineUdf, t } from '@skep/core';

export const pi = defineUdf({
  name: 'pi',
  summary: 'The ratio of the circumference of a circle to its diameter.',
  args: [],
  returns: t.double,
  evaluate: () => Math.PI,
  examples: [{ args: [], result: Math.PI }],
});
