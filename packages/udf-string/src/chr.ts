import { defineUdf, doubleToInt, overload, t } from '@skep/core';

function characterOf(code: number): string {
  return code < 0 ? '' : String.fromCharCode(code & 255);
}

/** Hive first cuts the code to a smallint, so a large one can turn negative. */
function characterOfDouble(code: number): string {
  return code < 0 ? '' : characterOf((doubleToInt(code) << 16) >> 16);
}

export const chr = defineUdf({
  name: 'chr',
  summary: 'The Latin-1 character with a code, taken modulo 256; empty for a negative code.',
  overloads: [
    overload({ args: [t.int.as('code')], returns: t.string, evaluate: characterOfDouble }),
    overload({
      args: [t.bigint.as('code')],
      returns: t.string,
      evaluate: (code) => (code < 0n ? '' : characterOf(Number(BigInt.asIntN(16, code)))),
    }),
    overload({ args: [t.double.as('code')], returns: t.string, evaluate: characterOfDouble }),
  ],
  examples: [
    { args: [66], result: 'B' },
    { args: [322], result: 'B' },
    { args: [-1], result: '' },
  ],
});
