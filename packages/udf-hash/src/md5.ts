import { defineUdf, t } from '@skep/core';
import digester from '#lazy/digest';
import { textOrBytes } from './bytes.js';

export const md5 = defineUdf({
  name: 'md5',
  summary: 'The MD5 digest of a text or a binary, in hex.',
  args: [textOrBytes.as('data')],
  returns: t.string,
  setup: () => digester('md5'),
  examples: [{ args: ['hive'], result: '8a4ac216fb230da3834de641b3e5d0f7' }],
});
