import { defineUdf, overload, t } from '@skep/core';
import { utf8Length } from './utf8.js';

export const octetLength = defineUdf({
  name: 'octet_length',
  summary: 'The number of bytes in a binary, or in a text as UTF-8.',
  overloads: [
    overload({ args: [t.text.as('text')], returns: t.int, evaluate: utf8Length }),
    overload({ args: [t.binary.as('bytes')], returns: t.int, evaluate: (bytes) => bytes.length }),
  ],
  examples: [{ args: ['é蜂🐝'], result: 9 }],
});
