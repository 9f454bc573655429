import { defineUdtf, STRING, t } from '@skep/core';
import { type JavaUrl, parseJavaUrl } from './java-url.js';
import { partOf, queryValueReader } from './url-parts.js';

const KEY_PREFIX = 'QUERY:';

function partReader(): (url: JavaUrl, part: string) => string | null {
  const queryValue = queryValueReader();
  return (url, part) =>
    part.startsWith(KEY_PREFIX) ? queryValue(url, part.slice(KEY_PREFIX.length)) : partOf(url, part);
}

export const parseUrlTuple = defineUdtf({
  name: 'parse_url_tuple',
  summary: 'One row with several parts of a URL, named as for `parse_url`, or as `QUERY:key`.',
  details: 'A malformed URL, or NULL, gives a row of NULLs.',
  args: [t.string.as('url').nullable(), t.string.as('part').nullable(), t.string.as('parts').nullable().rest()],
  columns: ({ types }) => types.slice(1).map((_, i) => ({ name: `c${i}`, type: STRING })),
  setup({ types }) {
    // One a column, so that each keeps its own key compiled.
    const readers = types.slice(1).map(partReader);
    return {
      process(text: string | null, ...parts: (string | null)[]) {
        const url = text === null ? null : parseJavaUrl(text);
        return [parts.map((part, i) => (url === null || part === null ? null : readers[i](url, part)))];
      },
    };
  },
  examples: [
    { args: ['https://example.com/shop?id=5', 'HOST', 'PATH', 'QUERY:id'], result: [['example.com', '/shop', '5']] },
    { args: ['-', 'HOST', 'PATH'], result: [[null, null]] },
  ],
});
