import { daysIntoWeek, defineUdf, HiveDate, t } from '@skep/core';
import { dateArgument, dayOf } from './arguments.js';
import { weekdayNamed } from './weekdays.js';

export const nextDay = defineUdf({
  name: 'next_day',
  summary: 'The first such weekday after a date, as a text.',
  details: 'The weekday is an English name, or its first two or three letters, in any case. Anything else gives NULL.',
  args: [dateArgument.as('date'), t.string.as('weekday')],
  returns: t.string,
  evaluate(date, name) {
    const epochDay = dayOf(date);
    const weekday = weekdayNamed(name);
    if (epochDay === null || weekday === 0) return null;
    return new HiveDate(epochDay + 7 - daysIntoWeek(epochDay, weekday)).toString();
  },
  examples: [
    { args: ['2024-05-16', 'MO'], result: '2024-05-20' },
    { args: ['2024-05-16', 'thursday'], result: '2024-05-23' },
  ],
});
