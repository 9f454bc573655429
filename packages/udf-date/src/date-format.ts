import { defineUdf, TimeZone, t } from '@skep/core';
import { timestampArgument, timestampOf } from './arguments.js';
import { patternsOrNull } from './patterns.js';

export const dateFormat = defineUdf({
  name: 'date_format',
  summary: 'Writes a date or a time by a pattern.',
  details:
    "The pattern is one of Java's DateTimeFormatter, or of SimpleDateFormat if `hive.datetime.formatter` is SIMPLE. " +
    '`YYYY` is the year of the week: for the calendar year, write `yyyy`. A bad pattern gives NULL.',
  args: [timestampArgument.as('time'), t.string.as('pattern').constant()],
  returns: t.string,
  setup({ constants, context }) {
    const timeZone = TimeZone.of(context.timeZone);
    const pattern = constants[1] === null ? null : patternsOrNull(context)(constants[1] as string);
    return (value) => {
      const time = timestampOf(value);
      return time === null || pattern === null ? null : pattern.format(timeZone.toInstant(time), timeZone);
    };
  },
  examples: [
    { args: ['2024-05-16 13:45:30', 'yyyy/MM/dd HH:mm'], result: '2024/05/16 13:45' },
    { args: ['2024-05-16', 'EEEE, MMM d'], result: 'Thursday, May 16' },
    { args: ['2025-12-29', 'YYYY'], result: '2026' },
  ],
});
