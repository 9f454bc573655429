import { defineUdf, t } from '@skep/core';
import { classicHasher, rowHasher } from './hashing/hashers.js';

export const hash = defineUdf({
  name: 'hash',
  summary: "Hive's 32-bit hash of any values; NULL counts as 0.",
  args: [t.any.as('values').nullable().rest()],
  returns: t.int,
  setup: ({ types }) => rowHasher(types, classicHasher),
  examples: [
    { args: ['é'], result: -1978 },
    { args: [1, 2], result: 33 },
  ],
});
