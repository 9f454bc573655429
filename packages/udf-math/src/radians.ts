import { defineUdf, t } from '@skep/core';

export const radians = defineUdf({
  name: 'radians',
  summary: 'An angle in degrees, converted to radians.',
  args: [t.double.as('degrees')],
  returns: t.double,
  evaluate: (degrees) => degrees * (Math.PI / 180),
  examples: [{ args: [180], result: Math.PI }],
});
