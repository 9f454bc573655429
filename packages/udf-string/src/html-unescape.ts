import { defineUdf, t } from '@skep/core';
import loadEntities from '#lazy/entities';

export const htmlUnescape = defineUdf({
  name: 'html_unescape',
  summary: "A text with HTML's named and numbered character references decoded.",
  details: 'A reference without its semicolon is kept when `=` or a letter follows, so `?a=1&copy=2` stays as it is.',
  args: [t.string.as('html')],
  returns: t.string,
  setup: () => loadEntities().decodeHTMLAttribute,
  examples: [
    { args: ['wax &amp; honey &middot; &#x1F41D;'], result: 'wax & honey · 🐝' },
    { args: ['?a=1&copy=2'], result: '?a=1&copy=2' },
  ],
});
