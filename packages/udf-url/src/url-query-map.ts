import { defineUdf, t } from '@skep/core';
import { percentDecoder } from './percent-decoding.js';
import { indexBefore, schemeEnd } from './url-syntax.js';

/** Where the query begins in a URL, in a path, or in a text that is nothing but a query. */
function queryStart(text: string, end: number): number {
  const mark = indexBefore(text, '?', 0, end);
  if (text.startsWith('/') || text.startsWith('://', schemeEnd(text))) return mark + 1;
  return mark < indexBefore(text, '=', 0, end) ? mark + 1 : 0;
}

export const urlQueryMap = defineUdf({
  name: 'url_query_map',
  summary: 'The decoded keys and values in the query of a URL or a path, or in a query alone.',
  details:
    "A repeated key keeps its first value, and a key with no `=` has the value ''. What cannot be decoded stays as it is.",
  args: [t.string.as('url'), t.string.as('charset').default('UTF-8')],
  returns: t.map(t.string, t.string),
  evaluate(url, charset) {
    const decode = percentDecoder(charset);
    const end = indexBefore(url, '#', 0, url.length);
    const values = new Map<string, string>();
    for (const pair of url.slice(queryStart(url, end), end).split('&')) {
      const equals = indexBefore(pair, '=', 0, pair.length);
      const encodedKey = pair.slice(0, equals);
      const key = decode(encodedKey) ?? encodedKey;
      if (pair === '' || values.has(key)) continue;
      const value = pair.slice(equals + 1);
      values.set(key, decode(value) ?? value);
    }
    return values;
  },
  examples: [
    {
      args: ['https://example.com/find?q=green+tea&page=2#top'],
      result: new Map([
        ['q', 'green tea'],
        ['page', '2'],
      ]),
    },
    { args: ['q=%B2%E8', 'GBK'], result: new Map([['q', '茶']]) },
    { args: ['/find'], result: new Map() },
  ],
});
