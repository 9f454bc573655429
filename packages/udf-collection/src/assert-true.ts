import { defineUdf, t, VOID } from '@skep/core';

export const assertTrue = defineUdf({
  name: 'assert_true',
  summary: 'NULL if the condition is true; otherwise it fails the query.',
  // So that it is neither run ahead of the rows nor moved past a filter.
  deterministic: false,
  args: [t.boolean.as('condition').nullable().lenient()],
  returns: t.of<never>(VOID),
  evaluate(condition) {
    if (condition === true) return null;
    throw new Error(`assert_true failed: the condition is ${condition ?? 'NULL'}.`);
  },
  examples: [{ args: [true], result: null }],
});
