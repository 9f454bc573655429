import { defineUdf, t } from '@skep/core';
import { dateArgument, dayOf, type Temporal } from './arguments.js';

function difference(end: number | null, start: number | null): number | null {
  return end === null || start === null ? null : (end - start) | 0;
}

export const datediff = defineUdf({
  name: 'datediff',
  summary: 'The number of days from `start` to `end`, ignoring the time of day.',
  args: [dateArgument.as('end'), dateArgument.as('start')],
  returns: t.int,
  setup({ constants }): (end: Temporal, start: Temporal) => number | null {
    const [fixedEnd = null, fixedStart = null] = constants.map((value) => (value ? dayOf(value as Temporal) : null));
    if (fixedStart !== null) return (end) => difference(dayOf(end), fixedStart);
    if (fixedEnd !== null) return (_, start) => difference(fixedEnd, dayOf(start));
    return (end, start) => difference(dayOf(end), dayOf(start));
  },
  examples: [
    { args: ['2024-03-01', '2024-02-01'], result: 29 },
    { args: ['2024-03-01 23:59:59', '2024-03-02 00:00:00'], result: -1 },
    { args: ['2024-02-30', '2024-02-01'], result: null },
  ],
});
