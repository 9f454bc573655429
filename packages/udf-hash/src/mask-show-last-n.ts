import { defineUdf } from '@skep/core';
import { maskCount, maskedValue, maskOptions, maskResult } from './masking/arguments.js';
import { countedMasker } from './masking/maskers.js';

export const maskShowLastN = defineUdf({
  name: 'mask_show_last_n',
  summary: 'Like `mask`, but hides all but the last `count` characters or digits, 4 by default.',
  args: [maskedValue, maskCount, ...maskOptions],
  returns: maskResult,
  setup: (site) => countedMasker(site, (count) => (index, length) => index < length - count),
  examples: [
    { args: ['Apiary-2048'], result: 'Xxxxxx-2048' },
    { args: [987654, 2], result: 111154 },
  ],
});
