import { defineUdf, overload, t } from '@skep/core';

export const shiftLeft = defineUdf({
  name: 'shiftleft',
  summary: 'The bits of an integer moved to the left.',
  details: 'The distance is taken modulo 32 for an int, and modulo 64 for a bigint.',
  overloads: [
    overload({
      args: [t.bigint.as('x'), t.int.as('bits')],
      returns: t.bigint,
      evaluate: (x, bits) => BigInt.asIntN(64, x << BigInt(bits & 63)),
    }),
    overload({ args: [t.int.as('x'), t.int.as('bits')], returns: t.int, evaluate: (x, bits) => x << bits }),
  ],
  examples: [
    { args: [3, 2], result: 12 },
    { args: [1, 31], result: -2147483648 },
    { args: [1n, 31], result: 2147483648n },
  ],
});
