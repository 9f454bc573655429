import { defineUdf, IntervalDayTime, overload, t } from '@skep/core';
import { timestampArgument, timestampOf } from './arguments.js';

export const minute = defineUdf({
  name: 'minute',
  summary: 'The minute of a time, 0 to 59, or the minutes of an interval past its whole hours.',
  overloads: [
    overload({
      args: [timestampArgument.as('time')],
      returns: t.int,
      evaluate(value) {
        const time = timestampOf(value);
        return time && ((time.secondOfDay / 60) | 0) % 60;
      },
    }),
    overload({
      args: [t.intervalDayTime.as('interval')],
      returns: t.int,
      evaluate: ({ seconds }) => ((seconds % 3600) / 60) | 0,
    }),
  ],
  examples: [
    { args: ['2024-05-16 13:45:30.75'], result: 45 },
    { args: ['13:45:30'], result: 45 },
    { args: [new IntervalDayTime(93_784)], result: 3 },
  ],
});
