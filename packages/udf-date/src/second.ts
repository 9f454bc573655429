import { defineUdf, IntervalDayTime, overload, t } from '@skep/core';
import { timestampArgument, timestampOf } from './arguments.js';

export const second = defineUdf({
  name: 'second',
  summary: 'The second of a time, 0 to 59, or the seconds of an interval past its whole minutes.',
  overloads: [
    overload({
      args: [timestampArgument.as('time')],
      returns: t.int,
      evaluate(value) {
        const time = timestampOf(value);
        return time && (time.secondOfDay | 0) % 60;
      },
    }),
    overload({
      args: [t.intervalDayTime.as('interval')],
      returns: t.int,
      evaluate: ({ seconds }) => (seconds % 60) | 0,
    }),
  ],
  examples: [
    { args: ['2024-05-16 13:45:30.75'], result: 30 },
    { args: ['13:45:30'], result: 30 },
    { args: [new IntervalDayTime(93_784)], result: 4 },
  ],
});
