import { defineUdf, TimeZone, t } from '@skep/core';
import { clock } from './now.js';

export const currentTimestamp = defineUdf({
  name: 'current_timestamp',
  summary: "The time in the session's zone when the statement began.",
  args: [],
  returns: t.timestamp,
  setup({ context }) {
    const timeZone = TimeZone.of(context.timeZone);
    const now = clock(context);
    return () => timeZone.toLocal(now());
  },
});
