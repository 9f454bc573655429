import { defineUdf, IntervalDayTime, overload, SECONDS_PER_DAY, t } from '@skep/core';
import { timestampArgument, timestampOf } from './arguments.js';

export const hour = defineUdf({
  name: 'hour',
  summary: 'The hour of a time, 0 to 23, or the hours of an interval past its whole days.',
  overloads: [
    overload({
      args: [timestampArgument.as('time')],
      returns: t.int,
      evaluate(value) {
        const time = timestampOf(value);
        return time && (time.secondOfDay / 3600) | 0;
      },
    }),
    overload({
      args: [t.intervalDayTime.as('interval')],
      returns: t.int,
      evaluate: ({ seconds }) => ((seconds % SECONDS_PER_DAY) / 3600) | 0,
    }),
  ],
  examples: [
    { args: ['2024-05-16 13:45:30.75'], result: 13 },
    { args: ['13:45:30'], result: 13 },
    { args: [new IntervalDayTime(93_784)], result: 2 },
  ],
});
