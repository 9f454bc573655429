import { defineUdtf, HiveDate, IntervalYearMonth, t } from '@skep/core';
import { dateArgument, leadingDayOf } from './arguments.js';

const MAX_ROWS = 1_000_000;
const DAYS_PER_MONTH = 365.2425 / 12;

export const dateSeries = defineUdtf({
  name: 'date_series',
  summary: 'One row for each date from `first` to `last`, both included, in steps of some days or months.',
  details: 'The step is one day unless given, and may be negative. One call gives at most a million rows.',
  args: [dateArgument.as('first'), dateArgument.as('last'), t.oneOf(t.int, t.intervalYearMonth).as('step').optional()],
  columns: [t.date.as('date')],
  *process(firstDate, lastDate, step = 1) {
    const first = leadingDayOf(firstDate);
    const last = leadingDayOf(lastDate);
    if (first === null || last === null) return;
    const inDays = typeof step === 'number';
    const size = inDays ? step : step.months;
    if (size === 0) throw new Error('date_series cannot take a step of 0. Give a positive or a negative one.');
    if ((last - first) / (inDays ? size : size * DAYS_PER_MONTH) >= MAX_ROWS) {
      throw new Error(`date_series gives at most ${MAX_ROWS} rows a call. Check its dates, or take a longer step.`);
    }
    const start = new HiveDate(first);
    // Each date is counted from the first, so that a short month does not pull the later ones back.
    for (let distance = 0; ; distance += size) {
      const date = inDays ? start.plusDays(distance) : start.plusMonths(distance);
      if (size > 0 ? date.epochDay > last : date.epochDay < last) return;
      yield [date] as const;
    }
  },
  examples: [
    {
      args: ['2024-02-28', '2024-03-01'],
      result: [[HiveDate.of('2024-02-28')], [HiveDate.of('2024-02-29')], [HiveDate.of('2024-03-01')]],
    },
    {
      args: ['2024-01-31', '2024-03-31', new IntervalYearMonth(1)],
      result: [[HiveDate.of('2024-01-31')], [HiveDate.of('2024-02-29')], [HiveDate.of('2024-03-31')]],
    },
  ],
});
