import { defineUdf, t } from '@skep/core';
import { toBase64 } from './encoding/base64.js';

export const base64 = defineUdf({
  name: 'base64',
  summary: 'A binary in Base64, on one line.',
  args: [t.binary.as('bytes')],
  returns: t.string,
  evaluate: toBase64,
  examples: [{ args: [new Uint8Array([104, 105])], result: 'aGk=' }],
});
