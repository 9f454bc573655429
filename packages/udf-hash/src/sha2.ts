import { defineUdf, t, type Value } from '@skep/core';
import digester from '#lazy/digest';
import { onlyTextOrBytes } from './bytes.js';

type Algorithm = Parameters<typeof digester>[0];

function algorithmOf(bits: Value | undefined): Algorithm | undefined {
  if (bits === 0) return 'sha256';
  // Hive asks Java for "SHA-" and the number, so 1 finds SHA-1.
  return bits === 1 || bits === 224 || bits === 256 || bits === 384 || bits === 512 ? `sha${bits}` : undefined;
}

export const sha2 = defineUdf({
  name: 'sha2',
  summary: 'The SHA-2 digest of a text or a binary, in hex, of 224, 256 (or 0), 384 or 512 bits; NULL for other sizes.',
  args: [onlyTextOrBytes.as('data'), t.int.as('bits').constant()],
  returns: t.string,
  setup({ constants }) {
    const algorithm = algorithmOf(constants[1]);
    return algorithm === undefined ? () => null : digester(algorithm);
  },
  examples: [
    { args: ['hive', 224], result: '0e279eb0e374cd1b96e8c2465e2c94d9b71d515ec543f8c4fdd4e6d3' },
    { args: ['hive', 100], result: null },
  ],
});
