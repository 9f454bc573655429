import { defineUdf, doubleToBigint, t } from '@skep/core';

export const addCount = defineUdf({
  name: 'add_count',
  summary: 'The sum of two numbers, cut to a bigint, with NULL counting as 0.',
  args: [t.double.as('a').nullable(), t.double.as('b').nullable()],
  returns: t.bigint,
  evaluate: (a, b) => doubleToBigint((a ?? 0) + (b ?? 0)),
  examples: [
    { args: [1.5, 2.25], result: 3n },
    { args: [7, null], result: 7n },
    { args: [null, null], result: 0n },
  ],
});
