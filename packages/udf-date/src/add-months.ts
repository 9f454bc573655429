import { defineUdf, GREGORIAN, HiveDate, Timestamp, t } from '@skep/core';
import { timestampArgument, timestampOf } from './arguments.js';
import { compileWithNotice } from './patterns.js';
import { endOfMonth } from './periods.js';

export const addMonths = defineUdf({
  name: 'add_months',
  summary: 'The date that many months after a date, as a text.',
  details:
    'The last day of a month stays the last day. ' +
    'The pattern is one of SimpleDateFormat, whatever `hive.datetime.formatter` says.',
  args: [timestampArgument.as('date'), t.int.as('months'), t.string.as('pattern').constant().nullable().optional()],
  returns: t.string,
  setup({ constants, context }) {
    const pattern = (constants[2] as string | null | undefined) ?? 'yyyy-MM-dd';
    const { format } = compileWithNotice(
      pattern,
      { dialect: 'simple', now: Timestamp.fromMillis(context.now), calendar: GREGORIAN },
      context,
    );
    return (value, months) => {
      const time = timestampOf(value);
      if (time === null) return null;
      const { date } = time;
      const moved = date.plusMonths(months);
      const day = date.epochDay === endOfMonth(date.epochDay) ? new HiveDate(endOfMonth(moved.epochDay)) : moved;
      return format(Timestamp.at(day, time.secondOfDay, time.nanos));
    };
  },
  examples: [
    { args: ['2024-01-30', 1], result: '2024-02-29' },
    { args: ['2024-02-29', 1], result: '2024-03-31' },
    { args: ['2024-05-16 13:45:30', -12, 'yyyy-MM HH:mm'], result: '2023-05 13:45' },
  ],
});
