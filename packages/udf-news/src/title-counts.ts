import { defineUdaf, t } from '@skep/core';
import { countTitles, TITLE_ARGUMENTS } from './titles.js';

export const titleCounts = defineUdaf({
  name: 'title_counts',
  summary: 'What title_statistics counts, as an array of structs that is ready for `inline` or `explode`.',
  args: TITLE_ARGUMENTS,
  returns: t.array(t.struct({ title: t.string, count: t.bigint, url: t.string })),
  ...countTitles,
  terminate: (titles) => Array.from(titles.values(), ({ title, count, url }) => ({ title, count: BigInt(count), url })),
  examples: [
    {
      args: [
        ['&quot;Dune&quot; returns', 'Film Desk', 'https://example.com/1', ['Desk']],
        ['"Dune" returns', 'News Desk', 'https://example.com/2', ['Desk']],
      ],
      result: [{ title: '"Dune" returns', count: 2n, url: 'https://example.com/1' }],
    },
  ],
});
