import { defineUdf } from '@skep/core';
import { secondsOfTime } from './seconds-of-time.js';

export const toUnixTimestamp = defineUdf({
  name: 'to_unix_timestamp',
  summary: "The seconds since 1970 of a time in the session's zone, or of a text read by a pattern.",
  details:
    'The pattern is as for `date_format`. It must match the whole text and name a whole date, or the result is NULL. ' +
    'With no pattern, a text needs both a date and a time.',
  ...secondsOfTime,
  examples: [
    { args: ['2024-05-16 13:45:30'], result: 1_715_867_130n },
    { args: ['16/May/2024:21:45:30 +0800', 'dd/MMM/yyyy:HH:mm:ss Z'], result: 1_715_867_130n },
    { args: ['2024-05-16'], result: null },
  ],
});
