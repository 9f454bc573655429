import { defineUdf, overload, t } from '@skep/core';

export const shiftRightUnsigned = defineUdf({
  name: 'shiftrightunsigned',
  summary: 'The bits of an integer moved to the right, with zeros coming in.',
  details: 'The distance is taken modulo 32 for an int, and modulo 64 for a bigint.',
  overloads: [
    overload({
      args: [t.bigint.as('x'), t.int.as('bits')],
      returns: t.bigint,
      evaluate: (x, bits) => BigInt.asIntN(64, BigInt.asUintN(64, x) >> BigInt(bits & 63)),
    }),
    overload({ args: [t.int.as('x'), t.int.as('bits')], returns: t.int, evaluate: (x, bits) => (x >>> bits) | 0 }),
  ],
  examples: [
    { args: [-1, 28], result: 15 },
    { args: [-1n, 56], result: 255n },
  ],
});
