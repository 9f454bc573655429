import { defineUdf } from '@skep/core';
import { maskCount, maskedValue, maskOptions, maskResult } from './masking/arguments.js';
import { countedMasker } from './masking/maskers.js';

export const maskShowFirstN = defineUdf({
  name: 'mask_show_first_n',
  summary: 'Like `mask`, but hides all but the first `count` characters or digits, 4 by default.',
  args: [maskedValue, maskCount, ...maskOptions],
  returns: maskResult,
  setup: (site) => countedMasker(site, (count) => (index) => index >= count),
  examples: [
    { args: ['Apiary-2048'], result: 'Apiaxx-nnnn' },
    { args: [987654, 2], result: 981111 },
  ],
});
