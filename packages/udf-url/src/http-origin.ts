import { defineUdf, t } from '@skep/core';
import { originReader } from './url-syntax.js';

export const httpOrigin = defineUdf({
  name: 'http_origin',
  summary: 'The `http://host[:port]` of a URL that starts with `http://`, otherwise NULL.',
  details: 'An `https://` URL gives NULL too. `url_origin` takes any scheme, and is usually the one to use.',
  args: [t.string.as('url')],
  returns: t.string,
  evaluate: originReader('http'),
  examples: [
    { args: ['http://example.com:8080/shop?id=5'], result: 'http://example.com:8080' },
    { args: ['http://example.com'], result: 'http://example.com' },
    { args: ['https://example.com/'], result: null },
  ],
});
