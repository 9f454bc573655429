import { defineUdtf, t } from '@skep/core';

export const replicateRows = defineUdtf({
  name: 'replicate_rows',
  summary: 'The arguments as a row, repeated as often as the first of them says.',
  args: [t.bigint.as('times'), t.any.as('value').nullable(), t.any.as('more').nullable().rest()],
  columns: ({ types }) => types.map((type, i) => ({ name: `col${i}`, type })),
  *process(...row) {
    for (let left = Number(row[0]); left > 0; left--) yield row;
  },
  examples: [
    {
      args: [2n, 'a'],
      result: [
        [2n, 'a'],
        [2n, 'a'],
      ],
    },
  ],
});
