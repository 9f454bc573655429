import loadLegacy from '#lazy/legacy-digests';
import loadSha2 from '#lazy/sha2';
import { borrowBytes, type Data, toHex } from '../bytes.js';

export type Algorithm = 'md5' | 'sha1' | 'sha224' | 'sha256' | 'sha384' | 'sha512';

/** Gives digests in lower-case hex. */
export function digester(algorithm: Algorithm): (data: Data) => string {
  const digest = algorithm === 'md5' || algorithm === 'sha1' ? loadLegacy()[algorithm] : loadSha2()[algorithm];
  return (data) => toHex(digest(borrowBytes(data)));
}
