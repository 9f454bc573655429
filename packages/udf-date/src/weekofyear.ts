import { defineUdf, ISO_WEEKS, t, weekOf } from '@skep/core';
import { dateArgument, leadingDayOf } from './arguments.js';

export const weekofyear = defineUdf({
  name: 'weekofyear',
  summary: 'The ISO week of a date, 1 to 53.',
  details: 'Weeks start on Monday, and belong to the year that their Thursday is in.',
  args: [dateArgument.as('date')],
  returns: t.int,
  evaluate(date) {
    const epochDay = leadingDayOf(date);
    return epochDay === null ? null : weekOf(epochDay, ISO_WEEKS).week;
  },
  examples: [
    { args: ['2024-05-16'], result: 20 },
    { args: ['2024-12-30'], result: 1 },
  ],
});
