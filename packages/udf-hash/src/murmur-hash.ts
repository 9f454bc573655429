import { defineUdf, t } from '@skep/core';
import { rowHasher } from './hashing/hashers.js';
import { murmurHasher } from './hashing/murmur.js';

export const murmurHash = defineUdf({
  name: 'murmur_hash',
  summary: "Hive's 32-bit Murmur3 hash of any values, the one that assigns rows to buckets; NULL counts as 0.",
  args: [t.any.as('values').nullable().rest()],
  returns: t.int,
  setup: ({ types }) => rowHasher(types, murmurHasher),
  examples: [
    { args: ['abcde'], result: -457003122 },
    { args: [1, 2], result: 2051117767 },
  ],
});
