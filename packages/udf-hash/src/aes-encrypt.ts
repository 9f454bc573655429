import { defineUdf, t } from '@skep/core';
import { AES_DETAILS, cipherFor } from './aes.js';
import { borrowBytes, onlyTextOrBytes } from './bytes.js';

export const aesEncrypt = defineUdf({
  name: 'aes_encrypt',
  summary: 'A text or a binary encrypted with AES.',
  details: AES_DETAILS,
  args: [onlyTextOrBytes.as('data'), onlyTextOrBytes.as('key')],
  returns: t.binary,
  evaluate: (data, key) => cipherFor(key)?.encrypt(borrowBytes(data)) ?? null,
  examples: [
    {
      args: ['a', 'sixteen byte key'],
      result: new Uint8Array([194, 144, 151, 45, 94, 11, 133, 54, 107, 73, 143, 247, 63, 93, 54, 209]),
    },
    { args: ['a', 'short key'], result: null },
  ],
});
