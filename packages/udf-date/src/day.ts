import { defineUdf, IntervalDayTime, overload, SECONDS_PER_DAY, t } from '@skep/core';
import { civilDateOf, dateArgument } from './arguments.js';

export const day = defineUdf({
  name: 'day',
  summary: 'The day of the month of a date, or the whole days of an interval.',
  aliases: ['dayofmonth'],
  overloads: [
    overload({
      args: [dateArgument.as('date')],
      returns: t.int,
      evaluate: (date) => civilDateOf(date)?.day ?? null,
    }),
    overload({
      args: [t.intervalDayTime.as('interval')],
      returns: t.int,
      evaluate: ({ seconds }) => (seconds / SECONDS_PER_DAY) | 0,
    }),
  ],
  examples: [
    { args: ['2024-05-16'], result: 16 },
    { args: [new IntervalDayTime(93_784)], result: 1 },
  ],
});
