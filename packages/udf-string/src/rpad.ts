import { defineUdf, t } from '@skep/core';
import { LIMIT_DETAILS } from './limit.js';
import { padArguments, padder } from './padding.js';

export const rpad = defineUdf({
  name: 'rpad',
  summary: 'A text filled on the right to a length, or cut to it; NULL if the pad is empty.',
  details: LIMIT_DETAILS,
  args: padArguments,
  returns: t.string,
  evaluate: padder('rpad'),
  examples: [
    { args: ['42', 4, '0'], result: '4200' },
    { args: ['bee', 6, '-='], result: 'bee-=-' },
    { args: ['beehive', 3, ' '], result: 'bee' },
  ],
});
