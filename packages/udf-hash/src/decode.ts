import { cached, defineUdf, t } from '@skep/core';
import { toHex } from './bytes.js';
import { charsetNamed } from './encoding/charset.js';

export const decode = defineUdf({
  name: 'decode',
  summary: 'The text that a binary holds in a charset, such as UTF-8, UTF-16, ISO-8859-1 or GBK.',
  details: 'Bytes that are not valid in the charset are an error.',
  args: [t.binary.as('bytes'), t.text.as('charset')],
  returns: t.string,
  setup() {
    const charsetFor = cached(charsetNamed);
    return (bytes, name) => {
      const text = charsetFor(name).decode(bytes);
      if (text !== undefined) return text;
      const shown = toHex(bytes.subarray(0, 16)) + (bytes.length > 16 ? '...' : '');
      throw new RangeError(`decode got the bytes ${shown}, which are not valid ${name}. Check the charset.`);
    };
  },
  examples: [{ args: [new Uint8Array([0xd6, 0xd0]), 'GBK'], result: '中' }],
});
