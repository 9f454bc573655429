import { defineUdf, t } from '@skep/core';
import { trimArguments, trimEnd, trimStart } from './trimming.js';

export const trim = defineUdf({
  name: 'trim',
  summary: 'A text without the spaces, or any of the given characters, at either end.',
  args: trimArguments,
  returns: t.string,
  evaluate: (text, characters) => trimEnd(trimStart(text, characters), characters),
  examples: [
    { args: ['  bee  '], result: 'bee' },
    { args: ['-=bee=-', '=-'], result: 'bee' },
  ],
});
