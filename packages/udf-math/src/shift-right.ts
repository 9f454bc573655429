import { defineUdf, overload, t } from '@skep/core';

export const shiftRight = defineUdf({
  name: 'shiftright',
  summary: 'The bits of an integer moved to the right, keeping its sign.',
  details: 'The distance is taken modulo 32 for an int, and modulo 64 for a bigint.',
  overloads: [
    overload({
      args: [t.bigint.as('x'), t.int.as('bits')],
      returns: t.bigint,
      evaluate: (x, bits) => x >> BigInt(bits & 63),
    }),
    overload({ args: [t.int.as('x'), t.int.as('bits')], returns: t.int, evaluate: (x, bits) => x >> bits }),
  ],
  examples: [
    { args: [12, 2], result: 3 },
    { args: [-8n, 1], result: -4n },
  ],
});
