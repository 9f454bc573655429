import { defineUdf, t } from '@skep/core';
import digester from '#lazy/digest';
import { textOrBytes } from './bytes.js';

export const sha1 = defineUdf({
  name: 'sha1',
  aliases: ['sha'],
  summary: 'The SHA-1 digest of a text or a binary, in hex.',
  args: [textOrBytes.as('data')],
  returns: t.string,
  setup: () => digester('sha1'),
  examples: [{ args: ['hive'], result: '801d027309b0f931b1c155dc9f844a295cd51a2b' }],
});
