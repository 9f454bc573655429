import { daysIntoWeek, defineUdf, HiveDate, t } from '@skep/core';
import { dateArgument, leadingDayOf } from './arguments.js';
import { weekdayNamed } from './weekdays.js';

export const weekStart = defineUdf({
  name: 'week_start',
  summary: 'The first day of the week that a date is in.',
  details: 'The weekday is named as for `next_day`.',
  args: [dateArgument.as('date'), t.string.as('first_weekday').default('Monday')],
  returns: t.date,
  evaluate(date, name) {
    const epochDay = leadingDayOf(date);
    const weekday = weekdayNamed(name);
    return epochDay === null || weekday === 0 ? null : new HiveDate(epochDay - daysIntoWeek(epochDay, weekday));
  },
  examples: [
    { args: ['2024-05-16'], result: HiveDate.of('2024-05-13') },
    { args: ['2024-05-16', 'SUN'], result: HiveDate.of('2024-05-12') },
  ],
});
