import { defineUdf, t } from '@skep/core';

/** Where a form's encoding differs from `encodeURIComponent`. */
const DIFFERENCES = /%20|[!'()~]/g;

export const urlEncode = defineUdf({
  name: 'url_encode',
  summary: "Encodes a text in UTF-8 as a value of a URL's query, as Java's URLEncoder does.",
  args: [t.string.as('text')],
  returns: t.string,
  evaluate: (text) =>
    encodeURIComponent(text).replace(DIFFERENCES, (found) =>
      found === '%20' ? '+' : `%${found.charCodeAt(0).toString(16).toUpperCase()}`,
    ),
  examples: [
    { args: ['tea & cake (2)'], result: 'tea+%26+cake+%282%29' },
    { args: ['茶'], result: '%E8%8C%B6' },
  ],
});
