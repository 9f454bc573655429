import { defineUdf, TimeZone, t } from '@skep/core';
import { clock } from './now.js';

export const currentDate = defineUdf({
  name: 'current_date',
  summary: "The date in the session's zone when the statement began.",
  args: [],
  returns: t.date,
  setup({ context }) {
    const timeZone = TimeZone.of(context.timeZone);
    const now = clock(context);
    return () => timeZone.toLocal(now()).date;
  },
});
