import { defineUdf, Timestamp, t } from '@skep/core';
import { timeArgument, ZONE_DETAILS, zoneShift } from './zone-shift.js';

export const toUtcTimestamp = defineUdf({
  name: 'to_utc_timestamp',
  summary: 'The time in UTC at which the clocks of a zone show a time.',
  details: ZONE_DETAILS,
  args: [timeArgument.as('time'), t.string.as('zone')],
  returns: t.timestamp,
  setup: ({ context }) => zoneShift(context, (time, zone) => zone.toInstant(time)),
  examples: [{ args: ['2024-05-16 13:45:30', 'PST'], result: Timestamp.of('2024-05-16 20:45:30') }],
});
