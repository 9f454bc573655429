import { defineUdf, IntervalYearMonth, overload, t } from '@skep/core';
import { civilDateOf, dateArgument } from './arguments.js';

/** As in Hive, the years before 1 count backwards: the year 0 is 1 BC. */
function yearOfEra(year: number): number {
  return year > 0 ? year : 1 - year;
}

export const year = defineUdf({
  name: 'year',
  summary: 'The year of a date, or the whole years of an interval.',
  overloads: [
    overload({
      args: [dateArgument.as('date')],
      returns: t.int,
      evaluate(date) {
        const civil = civilDateOf(date);
        return civil && yearOfEra(civil.year);
      },
    }),
    overload({
      args: [t.intervalYearMonth.as('interval')],
      returns: t.int,
      evaluate: ({ months }) => (months / 12) | 0,
    }),
  ],
  examples: [
    { args: ['2024-05-16'], result: 2024 },
    { args: ['16/05/2024'], result: null },
    { args: [new IntervalYearMonth(30)], result: 2 },
  ],
});
