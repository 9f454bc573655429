import { defineUdf, isTextType } from '@skep/core';
import digester from '#lazy/digest';
import { maskedValue, maskResult } from './masking/arguments.js';
import { textMasker } from './masking/maskers.js';

export const maskHash = defineUdf({
  name: 'mask_hash',
  summary: 'The SHA-256 digest of a text, in hex; NULL for other types.',
  details: 'After `SET hive.masking.algo=sha512` it is SHA-512.',
  args: [maskedValue],
  returns: maskResult,
  setup({ types: [type], context }) {
    if (!isTextType(type)) return () => null;
    const strong = context.setting('hive.masking.algo')?.trim().toLowerCase() === 'sha512';
    return textMasker(type, digester(strong ? 'sha512' : 'sha256'));
  },
  examples: [
    { args: ['hive'], result: '7640da40298286a6e462d5a80f1c608b0df8660fb13bd5aad0f32b6db68b42c0' },
    { args: [42], result: null },
  ],
});
