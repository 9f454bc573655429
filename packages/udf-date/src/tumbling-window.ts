import { defineUdf, IntervalDayTime, Timestamp, t } from '@skep/core';

export const tumblingWindow = defineUdf({
  name: 'tumbling_window',
  summary: 'The start of the window that a time is in, where windows of one length follow each other from an origin.',
  details: 'The origin is 1970-01-01 00:00:00 unless given.',
  args: [t.timestamp.as('time'), t.intervalDayTime.as('length'), t.timestamp.as('origin').optional()],
  returns: t.timestamp,
  evaluate(time, { seconds: span }, origin) {
    if (span <= 0) throw new RangeError('tumbling_window needs a length of at least a second.');
    const windows = Math.floor((time.seconds - (origin?.seconds ?? 0)) / span);
    return Timestamp.fromMillis(origin?.toMillis() ?? 0).plus(windows * span);
  },
  examples: [
    {
      args: [Timestamp.of('2024-05-16 13:47:30'), new IntervalDayTime(300)],
      result: Timestamp.of('2024-05-16 13:45:00'),
    },
  ],
});
