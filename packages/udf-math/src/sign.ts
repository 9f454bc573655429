import { Decimal, defineUdf, overload, t } from '@skep/core';

function signOf(x: number | bigint): number {
  return x > 0 ? 1 : x >= 0 ? 0 : -1;
}

export const sign = defineUdf({
  name: 'sign',
  summary: '1 for a positive number, 0 for zero and -1 for a negative one.',
  details: 'The result is an int for a decimal, and otherwise a double. As in Hive, NaN gives -1.',
  overloads: [
    overload({ args: [t.double.as('x')], returns: t.double, evaluate: signOf }),
    overload({ args: [t.bigint.as('x')], returns: t.double, evaluate: signOf }),
    overload({ args: [t.decimal().as('x')], returns: t.int, evaluate: (x) => x.sign }),
  ],
  examples: [
    { args: [-0.3], result: -1 },
    { args: [Decimal.of('0.00')], result: 0 },
  ],
});
