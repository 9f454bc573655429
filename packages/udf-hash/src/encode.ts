import { cached, defineUdf, t } from '@skep/core';
import { charsetNamed } from './encoding/charset.js';

export const encode = defineUdf({
  name: 'encode',
  summary: 'The bytes of a text in a charset, such as UTF-8, UTF-16, ISO-8859-1 or GBK.',
  details: 'A character that the charset lacks is an error.',
  args: [t.text.as('text'), t.text.as('charset')],
  returns: t.binary,
  setup() {
    const charsetFor = cached(charsetNamed);
    return (text, name) => {
      const charset = charsetFor(name);
      const bytes = charset.encode(text);
      if (bytes !== undefined) return bytes;
      const missing = Array.from(text).find((character) => charset.encode(character) === undefined);
      throw new RangeError(`encode cannot write "${missing}" in ${name}. Try UTF-8.`);
    };
  },
  examples: [
    { args: ['é', 'UTF-8'], result: new Uint8Array([0xc3, 0xa9]) },
    { args: ['中', 'GBK'], result: new Uint8Array([0xd6, 0xd0]) },
  ],
});
