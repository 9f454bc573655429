import { defineUdf, t } from '@skep/core';
import { trimArguments, trimStart } from './trimming.js';

export const ltrim = defineUdf({
  name: 'ltrim',
  summary: 'A text without the spaces, or any of the given characters, at its start.',
  args: trimArguments,
  returns: t.string,
  evaluate: trimStart,
  examples: [
    { args: ['  bee  '], result: 'bee  ' },
    { args: ['-=bee=-', '=-'], result: 'bee=-' },
  ],
});
