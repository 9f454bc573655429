import { defineUdf, HiveDate, t } from '@skep/core';
import { dateArgument, leadingDayOf } from './arguments.js';

export const dateSub = defineUdf({
  name: 'date_sub',
  summary: 'The date that many days before a date.',
  args: [dateArgument.as('date'), t.int.as('days')],
  returns: t.date,
  evaluate(date, days) {
    const epochDay = leadingDayOf(date);
    return epochDay === null ? null : new HiveDate((epochDay - days) | 0);
  },
  examples: [{ args: ['2024-03-01', 1], result: HiveDate.of('2024-02-29') }],
});
