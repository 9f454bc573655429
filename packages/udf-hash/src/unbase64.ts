import { defineUdf, t } from '@skep/core';
import { fromBase64 } from './encoding/base64.js';

export const unbase64 = defineUdf({
  name: 'unbase64',
  summary: 'The binary that a Base64 text stands for.',
  details: 'The URL-safe alphabet is read too. Other characters are skipped, and the first `=` ends the text.',
  args: [t.string.as('text')],
  returns: t.binary,
  evaluate: fromBase64,
  examples: [{ args: ['aGk='], result: new Uint8Array([104, 105]) }],
});
