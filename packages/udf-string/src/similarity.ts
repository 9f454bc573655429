import { defineUdf, t } from '@skep/core';
import loadLevenshtein from '#lazy/levenshtein';

export const similarity = defineUdf({
  name: 'similarity',
  summary: "How alike two texts are, from 0 to 1: one less their `levenshtein` distance over the longer one's length.",
  args: [t.string.as('a'), t.string.as('b')],
  returns: t.double,
  setup() {
    const { distance } = loadLevenshtein();
    return (a, b) => (a === b ? 1 : 1 - distance(a, b) / Math.max(a.length, b.length));
  },
  examples: [
    { args: ['hive', 'five'], result: 0.75 },
    { args: ['', ''], result: 1 },
  ],
});
