import { defineUdf, Timestamp, t } from '@skep/core';
import { timeArgument, ZONE_DETAILS, zoneShift } from './zone-shift.js';

export const fromUtcTimestamp = defineUdf({
  name: 'from_utc_timestamp',
  summary: 'What the clocks of a zone show at a time in UTC.',
  details: ZONE_DETAILS,
  args: [timeArgument.as('time'), t.string.as('zone')],
  returns: t.timestamp,
  setup: ({ context }) => zoneShift(context, (time, zone) => zone.toLocal(time)),
  examples: [
    { args: ['2024-05-16 13:45:30', 'Asia/Shanghai'], result: Timestamp.of('2024-05-16 21:45:30') },
    { args: [86_400_000, 'UTC'], result: Timestamp.of('1970-01-02 00:00:00') },
  ],
});
