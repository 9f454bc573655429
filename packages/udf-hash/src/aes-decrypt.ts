import { defineUdf, t } from '@skep/core';
import { AES_DETAILS, cipherFor } from './aes.js';
import { onlyTextOrBytes } from './bytes.js';

export const aesDecrypt = defineUdf({
  name: 'aes_decrypt',
  summary: 'A binary decrypted with AES; NULL if it does not decrypt with the key.',
  details: AES_DETAILS,
  args: [t.binary.as('encrypted'), onlyTextOrBytes.as('key')],
  returns: t.binary,
  evaluate(encrypted, key) {
    const cipher = cipherFor(key);
    if (cipher === undefined) return null;
    if (encrypted.length === 0) return encrypted;
    try {
      return cipher.decrypt(encrypted);
    } catch {
      // A wrong size, or the bad padding that a wrong key leaves.
      return null;
    }
  },
  examples: [
    {
      args: [
        new Uint8Array([194, 144, 151, 45, 94, 11, 133, 54, 107, 73, 143, 247, 63, 93, 54, 209]),
        'sixteen byte key',
      ],
      result: new Uint8Array([97]),
    },
  ],
});
