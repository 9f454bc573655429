import { defineUdf, HiveDate, t } from '@skep/core';
import { dateArgument, leadingDayOf } from './arguments.js';

export const dateAdd = defineUdf({
  name: 'date_add',
  summary: 'The date that many days after a date.',
  args: [dateArgument.as('date'), t.int.as('days')],
  returns: t.date,
  evaluate(date, days) {
    const epochDay = leadingDayOf(date);
    return epochDay === null ? null : new HiveDate((epochDay + days) | 0);
  },
  examples: [
    { args: ['2024-02-28', 2], result: HiveDate.of('2024-03-01') },
    { args: ['2024-01-01 13:45:30', -1], result: HiveDate.of('2023-12-31') },
  ],
});
