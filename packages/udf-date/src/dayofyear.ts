import { dayOfYearOf, defineUdf, t } from '@skep/core';
import { dateArgument, leadingDayOf } from './arguments.js';

export const dayofyear = defineUdf({
  name: 'dayofyear',
  summary: 'The day of the year of a date, 1 to 366.',
  aliases: ['day_of_year'],
  args: [dateArgument.as('date')],
  returns: t.int,
  evaluate(date) {
    const epochDay = leadingDayOf(date);
    return epochDay === null ? null : dayOfYearOf(epochDay);
  },
  examples: [{ args: ['2024-12-31'], result: 366 }],
});
