import { defineUdf, HiveDate, isTextType, overload, t } from '@skep/core';
import { dateArgument, leadingDayOf } from './arguments.js';
import { startOfMonth, startOfQuarter, startOfYear } from './periods.js';
import { type Numeric, numberArgument, truncatedType, truncator } from './trunc-number.js';

/** Not `t.string`, which would take the places of `trunc('1.25', 1)` for a unit. */
const unitArgument = t.matching<string>('string', (actual) =>
  isTextType(actual) || actual.kind === 'void' ? actual : undefined,
);

function startOf(unit: string, epochDay: number): number | null {
  if (unit === 'MM' || unit === 'MON' || unit === 'MONTH') return startOfMonth(epochDay);
  if (unit === 'Q' || unit === 'QUARTER') return startOfQuarter(epochDay);
  return unit === 'YY' || unit === 'YYYY' || unit === 'YEAR' ? startOfYear(epochDay) : null;
}

export const trunc = defineUdf({
  name: 'trunc',
  summary: 'The first day of the month, quarter or year that a date is in, as a text; or a number cut to some places.',
  details:
    'A unit is MONTH, MON, MM, QUARTER, Q, YEAR, YYYY or YY, in capitals; any other gives NULL. ' +
    'A double is cut by its exact binary value, so that 0.29 to two places is 0.28: use a decimal for money.',
  overloads: [
    overload({
      args: [dateArgument.as('date'), unitArgument.as('unit')],
      returns: t.string,
      evaluate(date, unit) {
        const epochDay = leadingDayOf(date);
        const start = epochDay === null ? null : startOf(unit, epochDay);
        return start === null ? null : new HiveDate(start).toString();
      },
    }),
    overload({
      args: [numberArgument.as('number'), t.oneOf(t.int, t.bigint).as('places').optional()],
      returns: t.computed<Numeric>('number', truncatedType),
      setup: truncator,
    }),
  ],
  examples: [
    { args: ['2024-05-16', 'MM'], result: '2024-05-01' },
    { args: ['2024-05-16', 'Q'], result: '2024-04-01' },
    { args: [12.789, 1], result: 12.7 },
    { args: [1299, -2], result: 1200 },
  ],
});
