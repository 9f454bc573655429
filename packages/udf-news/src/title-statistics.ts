import { defineUdaf, t } from '@skep/core';
import { countTitles, TITLE_ARGUMENTS } from './titles.js';

export const titleStatistics = defineUdaf({
  name: 'title_statistics',
  summary: 'Counts the distinct titles of a group, as one line of `title#@#@count#@#@yes#@#@url` each.',
  details:
    'Only rows whose author contains one of the trusted names count. Titles and URLs are trimmed, and `&middot;` and ' +
    '`&quot;` in a title are decoded. Titles come in order of first sight, each with the first URL seen for it. ' +
    'With no titles the result is the empty string.',
  args: TITLE_ARGUMENTS,
  returns: t.string,
  ...countTitles,
  terminate(titles) {
    let lines = '';
    for (const { title, count, url } of titles.values()) lines += `${title}#@#@${count}#@#@yes#@#@${url}\n`;
    return lines;
  },
  examples: [
    {
      args: [
        ['Dune returns', '时光网', 'https://example.com/1'],
        [' Dune returns ', '时光网编辑部', 'https://example.com/2'],
        ['A rumour', 'someone else', 'https://example.com/3'],
      ],
      result: 'Dune returns#@#@2#@#@yes#@#@https://example.com/1\n',
    },
  ],
});
