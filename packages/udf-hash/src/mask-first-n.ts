import { defineUdf } from '@skep/core';
import { maskCount, maskedValue, maskOptions, maskResult } from './masking/arguments.js';
import { countedMasker } from './masking/maskers.js';

export const maskFirstN = defineUdf({
  name: 'mask_first_n',
  summary: 'Like `mask`, but hides only the first `count` characters or digits, 4 by default.',
  args: [maskedValue, maskCount, ...maskOptions],
  returns: maskResult,
  setup: (site) => countedMasker(site, (count) => (index) => index < count),
  examples: [
    { args: ['Apiary-2048'], result: 'Xxxxry-2048' },
    { args: [987654, 2], result: 117654 },
  ],
});
