import { defineUdf, HiveDate, t } from '@skep/core';
import { dateArgument, dayOf } from './arguments.js';

export const toDate = defineUdf({
  name: 'to_date',
  summary: 'The date of a timestamp, or the date that a text starts with.',
  args: [dateArgument.as('date')],
  returns: t.date,
  evaluate(date) {
    const epochDay = dayOf(date);
    return epochDay === null ? null : new HiveDate(epochDay);
  },
  examples: [
    { args: ['2024-05-16 13:45:30'], result: HiveDate.of('2024-05-16') },
    { args: ['20240516'], result: null },
  ],
});
