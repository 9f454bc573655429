import { defineUdf, t } from '@skep/core';

/** The last whose factorial fits a bigint. */
const MAX_N = 20;

export const factorial = defineUdf({
  name: 'factorial',
  summary: 'The factorial of a number from 0 to 20; NULL for any other.',
  args: [t.int.as('n')],
  returns: t.bigint,
  setup() {
    const factorials = [1n];
    for (let n = 1; n <= MAX_N; n++) factorials.push(factorials[n - 1] * BigInt(n));
    return (n) => (n < 0 || n > MAX_N ? null : factorials[n]);
  },
  examples: [
    { args: [5], result: 120n },
    { args: [21], result: null },
  ],
});
