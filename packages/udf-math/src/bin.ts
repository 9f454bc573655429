import { defineUdf, t } from '@skep/core';

export const bin = defineUdf({
  name: 'bin',
  summary: "An integer in binary; a negative one as the 64 bits of its two's complement.",
  args: [t.bigint.as('n')],
  returns: t.string,
  evaluate: (n) => BigInt.asUintN(64, n).toString(2),
  examples: [{ args: [10n], result: '1010' }],
});
