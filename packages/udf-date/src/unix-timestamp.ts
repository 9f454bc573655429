import { defineUdf, overload, t } from '@skep/core';
import { clock } from './now.js';
import { secondsOfTime } from './seconds-of-time.js';

export const unixTimestamp = defineUdf({
  name: 'unix_timestamp',
  summary: 'The same as `to_unix_timestamp`; with no argument, the seconds since 1970 when the statement began.',
  overloads: [
    secondsOfTime,
    overload({
      args: [],
      returns: t.bigint,
      setup({ context }) {
        const now = clock(context);
        return () => BigInt(now().seconds);
      },
    }),
  ],
  examples: [{ args: ['20240516', 'yyyyMMdd'], result: 1_715_817_600n }],
});
