import { defineUdf, t } from '@skep/core';
import { percentDecoder } from './percent-decoding.js';

export const urlDecode = defineUdf({
  name: 'url_decode',
  summary: "Decodes a value of a URL's query: its `%` escapes, and `+` as a space.",
  details: 'A broken escape, or bytes that are not in the charset, give NULL, so that `coalesce` can try another.',
  args: [t.string.as('text'), t.string.as('charset').default('UTF-8')],
  returns: t.string,
  evaluate: (text, charset) => percentDecoder(charset)(text),
  examples: [
    { args: ['tea+%26+%E8%8C%B6'], result: 'tea & 茶' },
    { args: ['%B2%E8', 'GBK'], result: '茶' },
    { args: ['100%'], result: null },
  ],
});
