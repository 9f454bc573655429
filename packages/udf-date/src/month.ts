import { defineUdf, IntervalYearMonth, overload, t } from '@skep/core';
import { civilDateOf, dateArgument } from './arguments.js';

export const month = defineUdf({
  name: 'month',
  summary: 'The month of a date, 1 to 12, or the months of an interval past its whole years.',
  overloads: [
    overload({
      args: [dateArgument.as('date')],
      returns: t.int,
      evaluate: (date) => civilDateOf(date)?.month ?? null,
    }),
    overload({
      args: [t.intervalYearMonth.as('interval')],
      returns: t.int,
      evaluate: ({ months }) => (months % 12) | 0,
    }),
  ],
  examples: [
    { args: ['2024-05-16 13:45:30'], result: 5 },
    { args: [new IntervalYearMonth(30)], result: 6 },
  ],
});
