import { defineUdf, t } from '@skep/core';
import { trimArguments, trimEnd } from './trimming.js';

export const rtrim = defineUdf({
  name: 'rtrim',
  summary: 'A text without the spaces, or any of the given characters, at its end.',
  args: trimArguments,
  returns: t.string,
  evaluate: trimEnd,
  examples: [
    { args: ['  bee  '], result: '  bee' },
    { args: ['-=bee=-', '=-'], result: '-=bee' },
  ],
});
