import loadAes from '#lazy/aes';
import { borrowBytes, type Data } from './bytes.js';

export const AES_DETAILS =
  'The key must have 16, 24 or 32 bytes, or the result is NULL. As in Hive the mode is ECB with PKCS #5 padding, ' +
  'so equal blocks of the input show as equal blocks of the result.';

/** Undefined for a key of the wrong size. */
export function cipherFor(key: Data): ReturnType<ReturnType<typeof loadAes>['ecb']> | undefined {
  const bytes = borrowBytes(key).slice();
  return bytes.length === 16 || bytes.length === 24 || bytes.length === 32 ? loadAes().ecb(bytes) : undefined;
}
