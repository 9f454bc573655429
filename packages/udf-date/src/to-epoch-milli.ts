import { defineUdf, Timestamp, t } from '@skep/core';

export const toEpochMilli = defineUdf({
  name: 'to_epoch_milli',
  summary: 'The milliseconds since 1970 of a timestamp, taken as a time in UTC.',
  args: [t.oneOf(t.timestamp, t.timestamptz).as('time')],
  returns: t.bigint,
  evaluate(time) {
    const { seconds, nanos } = 'instant' in time ? time.instant : time;
    return BigInt(seconds) * 1000n + BigInt(Math.floor(nanos / 1e6));
  },
  examples: [{ args: [Timestamp.of('2024-05-16 13:45:30.25')], result: 1_715_867_130_250n }],
});
