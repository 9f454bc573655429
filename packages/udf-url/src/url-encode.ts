import { defineUdf, t } from '@skep/core';

/** What each ASCII character becomes, or null if it stays. */
const ESCAPES = Array.from({ length: 128 }, (_, code) => {
  if (/[\w.*-]/.test(String.fromCharCode(code))) return null;
  return code === 32 ? '+' : `%${code.toString(16).toUpperCase().padStart(2, '0')}`;
});

/** `encodeURIComponent` differs on six characters, and mending its result costs more than this loop. */
function encodeForm(text: string): string {
  let encoded = '';
  let copied = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 128 && ESCAPES[code] === null) continue;
    encoded += text.slice(copied, at);
    copied = at + 1;
    if (code < 128) encoded += ESCAPES[code];
    else {
      while (copied < text.length && text.charCodeAt(copied) >= 128) copied++;
      encoded += encodeURIComponent(text.slice(at, copied));
      at = copied - 1;
    }
  }
  return encoded + text.slice(copied);
}

export const urlEncode = defineUdf({
  name: 'url_encode',
  summary: "Encodes a text in UTF-8 as a value of a URL's query, as Java's URLEncoder does.",
  args: [t.string.as('text')],
  returns: t.string,
  evaluate: encodeForm,
  examples: [
    { args: ['tea & cake (2)'], result: 'tea+%26+cake+%282%29' },
    { args: ['茶'], result: '%E8%8C%B6' },
  ],
});
