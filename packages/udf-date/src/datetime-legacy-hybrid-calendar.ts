import { defineUdf, HiveDate, HYBRID, isValidDate, overload, Timestamp, t, toEpochDay } from '@skep/core';

function relabel(date: HiveDate): HiveDate {
  const { year, month, day } = HYBRID.fromEpochDay(date.epochDay);
  if (isValidDate(year, month, day)) return new HiveDate(toEpochDay(year, month, day));
  throw new Error(`${date} was February 29 in the Julian calendar, a day that the year ${year} lacks in Hive's.`);
}

export const datetimeLegacyHybridCalendar = defineUdf({
  name: 'datetime_legacy_hybrid_calendar',
  summary: 'What Hive 2, whose calendar was Julian before October 1582, called the same day.',
  overloads: [
    overload({ args: [t.date.as('date')], returns: t.date, evaluate: relabel }),
    overload({
      args: [t.timestamp.as('time')],
      returns: t.timestamp,
      evaluate: (time) => Timestamp.at(relabel(time.date), time.secondOfDay, time.nanos),
    }),
  ],
  examples: [
    { args: [HiveDate.of('1000-01-06')], result: HiveDate.of('1000-01-01') },
    { args: [HiveDate.of('2024-05-16')], result: HiveDate.of('2024-05-16') },
  ],
});
