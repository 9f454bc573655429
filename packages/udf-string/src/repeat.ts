import { defineUdf, t } from '@skep/core';
import { checkResultLength, LIMIT_DETAILS } from './limit.js';

export const repeat = defineUdf({
  name: 'repeat',
  summary: 'A text a number of times over.',
  details: LIMIT_DETAILS,
  args: [t.string.as('text'), t.int.as('times')],
  returns: t.string,
  evaluate(text, times) {
    checkResultLength('repeat', text.length * times);
    return text.repeat(Math.max(times, 0));
  },
  examples: [
    { args: ['bz', 3], result: 'bzbzbz' },
    { args: ['bz', -1], result: '' },
  ],
});
