import { defineUdf, t } from '@skep/core';
import { checkResultLength, LIMIT_DETAILS } from './limit.js';

export const space = defineUdf({
  name: 'space',
  summary: 'A number of spaces.',
  details: LIMIT_DETAILS,
  args: [t.int.as('count')],
  returns: t.string,
  evaluate(count) {
    checkResultLength('space', count);
    return ' '.repeat(Math.max(count, 0));
  },
  examples: [{ args: [3], result: '   ' }],
});
