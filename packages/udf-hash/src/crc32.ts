import { defineUdf, t } from '@skep/core';
import loadCrc32 from '#lazy/crc32';
import { borrowBytes, textOrBytes } from './bytes.js';

export const crc32 = defineUdf({
  name: 'crc32',
  summary: 'The CRC-32 checksum of a text or a binary.',
  args: [textOrBytes.as('data')],
  returns: t.bigint,
  setup() {
    const { buf } = loadCrc32();
    return (data) => BigInt(buf(borrowBytes(data)) >>> 0);
  },
  examples: [{ args: ['hive'], result: 3698179064n }],
});
