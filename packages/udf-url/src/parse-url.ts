import { defineUdf, t } from '@skep/core';
import { parseJavaUrl } from './java-url.js';
import { partOf, queryValueReader } from './url-parts.js';

export const parseUrl = defineUdf({
  name: 'parse_url',
  summary: 'The HOST, PATH, QUERY, REF, PROTOCOL, AUTHORITY, FILE or USERINFO of a URL, or one value of its QUERY.',
  details:
    'The part is in capitals, and the key is a regular expression. Nothing is decoded: see `url_decode`. ' +
    'A URL with no protocol, or one that Java does not know such as `s3:`, gives NULL.',
  args: [t.string.as('url'), t.string.as('part'), t.string.as('key').optional()],
  returns: t.string,
  setup() {
    const queryValue = queryValueReader();
    return (text, part, key) => {
      const url = parseJavaUrl(text);
      if (url === null) return null;
      if (key === undefined) return partOf(url, part);
      return part === 'QUERY' ? queryValue(url, key) : null;
    };
  },
  examples: [
    { args: ['https://example.com:8080/shop?id=5#top', 'HOST'], result: 'example.com' },
    { args: ['https://example.com/shop?id=5&size=M', 'QUERY', 'size'], result: 'M' },
    { args: ['example.com/shop', 'HOST'], result: null },
  ],
});
