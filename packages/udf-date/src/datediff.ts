import { defineUdf, type HiveDate, isTextType, parseEpochDay, type Spec, t } from '@skep/core';

type Day = HiveDate | string;

/** A text is left as it is, since reading it straight to a number is quicker than making a date of it. */
const day: Spec<Day> = t.matching('date', (actual) => (isTextType(actual) ? actual : t.date.shape.admit(actual, true)));

function epochDayOf(value: Day): number | null {
  return typeof value === 'string' ? parseEpochDay(value) : value.epochDay;
}

function difference(end: number | null, start: number | null): number | null {
  return end === null || start === null ? null : end - start;
}

export const datediff = defineUdf({
  name: 'datediff',
  summary: 'The number of days from `start` to `end`, ignoring the time of day.',
  args: [day.as('end'), day.as('start')],
  returns: t.int,
  setup({ constants }): (end: Day, start: Day) => number | null {
    const [fixedEnd, fixedStart] = constants.map((value) => (value ? epochDayOf(value as Day) : null));
    if (fixedStart !== null) return (end) => difference(epochDayOf(end), fixedStart);
    if (fixedEnd !== null) return (_, start) => difference(fixedEnd, epochDayOf(start));
    return (end, start) => difference(epochDayOf(end), epochDayOf(start));
  },
  examples: [
    { args: ['2024-03-01', '2024-02-01'], result: 29 },
    { args: ['2024-03-01 23:59:59', '2024-03-02 00:00:00'], result: -1 },
    { args: ['2024-02-30', '2024-02-01'], result: null },
  ],
});
