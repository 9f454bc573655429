import { defineUdf } from '@skep/core';
import { maskCount, maskedValue, maskOptions, maskResult } from './masking/arguments.js';
import { countedMasker } from './masking/maskers.js';

export const maskLastN = defineUdf({
  name: 'mask_last_n',
  summary: 'Like `mask`, but hides only the last `count` characters or digits, 4 by default.',
  args: [maskedValue, maskCount, ...maskOptions],
  returns: maskResult,
  setup: (site) => countedMasker(site, (count) => (index, length) => index >= length - count),
  examples: [
    { args: ['Apiary-2048'], result: 'Apiary-nnnn' },
    { args: [987654, 2], result: 987611 },
  ],
});
