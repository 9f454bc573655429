import { daysIntoWeek, defineUdf, SUNDAY, t } from '@skep/core';
import { dateArgument, leadingDayOf } from './arguments.js';

export const dayofweek = defineUdf({
  name: 'dayofweek',
  summary: 'The day of the week of a date, from 1 for Sunday to 7 for Saturday.',
  args: [dateArgument.as('date')],
  returns: t.int,
  evaluate(date) {
    const epochDay = leadingDayOf(date);
    return epochDay === null ? null : daysIntoWeek(epochDay, SUNDAY) + 1;
  },
  examples: [{ args: ['2024-05-19'], result: 1 }],
});
