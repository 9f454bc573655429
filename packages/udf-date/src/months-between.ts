import { Decimal, daysInMonth, defineUdf, SECONDS_PER_DAY, t } from '@skep/core';
import { timestampArgument, timestampOf } from './arguments.js';

/** Half up, by the digits that the number prints as. Those matter only when it is very near a half. */
function roundToEightPlaces(value: number): number {
  const scaled = value * 1e8;
  const rounded = Math.round(scaled);
  return Math.abs(scaled - rounded) < 0.49 ? rounded / 1e8 : Decimal.of(value).round(8).toNumber();
}

export const monthsBetween = defineUdf({
  name: 'months_between',
  summary: 'The months from `start` to `end`, with a fraction that takes every month as 31 days.',
  details: 'It is whole when both are the same day of their months, or both the last. It is rounded to eight places.',
  args: [timestampArgument.as('end'), timestampArgument.as('start'), t.boolean.as('round').nullable().default(true)],
  returns: t.double,
  evaluate(endValue, startValue, round) {
    const endTime = timestampOf(endValue);
    const startTime = timestampOf(startValue);
    if (endTime === null || startTime === null) return null;
    const end = endTime.date.civil;
    const start = startTime.date.civil;
    const months = (end.year - start.year) * 12 + end.month - start.month;
    const bothLast = end.day === daysInMonth(end.year, end.month) && start.day === daysInMonth(start.year, start.month);
    if (end.day === start.day || bothLast) return months;
    const seconds = (end.day - start.day) * SECONDS_PER_DAY + endTime.secondOfDay - startTime.secondOfDay;
    const exact = months + seconds / (31 * SECONDS_PER_DAY);
    return round ? roundToEightPlaces(exact) : exact;
  },
  examples: [
    { args: ['2024-03-16', '2024-01-01'], result: 2.48387097 },
    { args: ['2024-02-29', '2024-01-31 12:00:00'], result: 1 },
  ],
});
