import { defineUdf, t } from '@skep/core';
import { ANY_SCHEME, originReader } from './url-syntax.js';

export const urlOrigin = defineUdf({
  name: 'url_origin',
  summary: 'The `scheme://host[:port]` of a URL, or NULL if it has no scheme or no host.',
  details: 'A user name and password are left out. Letter case and the port stay as they are written.',
  args: [t.string.as('url')],
  returns: t.string,
  evaluate: originReader(ANY_SCHEME),
  examples: [
    { args: ['https://example.com/shop?id=5'], result: 'https://example.com' },
    { args: ['ftp://me:secret@example.com:21'], result: 'ftp://example.com:21' },
    { args: ['/shop'], result: null },
  ],
});
