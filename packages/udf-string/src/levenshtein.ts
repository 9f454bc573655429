import { defineUdf, t } from '@skep/core';
import loadLevenshtein from '#lazy/levenshtein';

export const levenshtein = defineUdf({
  name: 'levenshtein',
  summary: 'The fewest insertions, deletions and replacements that turn one text into another.',
  details: 'As in Hive, an emoji or another character beyond U+FFFF counts as two.',
  args: [t.text.as('a'), t.text.as('b')],
  returns: t.int,
  setup: () => loadLevenshtein().distance,
  examples: [{ args: ['honey', 'money!'], result: 2 }],
});
