import { defineUdf, t } from '@skep/core';
import { civilDateOf, dateArgument } from './arguments.js';

export const quarter = defineUdf({
  name: 'quarter',
  summary: 'The quarter of the year that a date is in, 1 to 4.',
  args: [dateArgument.as('date')],
  returns: t.int,
  evaluate(date) {
    const civil = civilDateOf(date);
    return civil && ((civil.month + 2) / 3) | 0;
  },
  examples: [{ args: ['2024-05-16'], result: 2 }],
});
