import { defineUdf, HiveDate, t } from '@skep/core';
import { dateArgument, dayOf } from './arguments.js';
import { endOfMonth } from './periods.js';

export const lastDay = defineUdf({
  name: 'last_day',
  summary: 'The last day of the month that a date is in, as a text.',
  args: [dateArgument.as('date')],
  returns: t.string,
  evaluate(date) {
    const epochDay = dayOf(date);
    return epochDay === null ? null : new HiveDate(endOfMonth(epochDay)).toString();
  },
  examples: [{ args: ['2024-02-10'], result: '2024-02-29' }],
});
