import { defineUdf } from '@skep/core';
import { maskedValue, maskOptions, maskResult } from './masking/arguments.js';
import { masker } from './masking/maskers.js';

export const mask = defineUdf({
  name: 'mask',
  summary: 'A text, an integer or a date with its contents hidden; NULL for other types.',
  details:
    'By default capitals become X, small letters x and digits n. Other characters, Chinese ones too, are kept unless ' +
    '`other` is given. The digits of an integer become `number`, 1 by default, and a date becomes 0000-01-01; ' +
    '`month` counts from 0. Pass -1 to keep a kind of character or a part of a date.',
  args: [maskedValue, ...maskOptions],
  returns: maskResult,
  setup: (site) => masker(site, 1, () => true),
  examples: [
    { args: ['Hive-42'], result: 'Xxxx-nn' },
    { args: ['蜂 Hive-42', -1, '?', '#', '*'], result: '**H???*##' },
    { args: [2048], result: 1111 },
  ],
});
