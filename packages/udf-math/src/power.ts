import { defineUdf, t } from '@skep/core';

export const power = defineUdf({
  name: 'power',
  aliases: ['pow'],
  summary: 'A number raised to a power.',
  args: [t.double.as('base'), t.double.as('exponent')],
  returns: t.double,
  evaluate: (base, exponent) => base ** exponent,
  examples: [
    { args: [2, 10], result: 1024 },
    { args: [4, -0.5], result: 0.5 },
  ],
});
