import { cached, defineUdf, Timestamp, TimeZone, t } from '@skep/core';
import { compileWithNotice, patternOptions } from './patterns.js';

/** About 285 million years; past it, seconds are no longer exact. */
const MAX_SECONDS = 9e15;

export const fromUnixtime = defineUdf({
  name: 'from_unixtime',
  summary: "Writes seconds since 1970 as a time in the session's zone.",
  details: 'The pattern is as for `date_format`, except that a bad one is an error. Divide milliseconds by 1000 first.',
  args: [t.oneOf(t.int, t.bigint).as('seconds'), t.string.as('pattern').optional()],
  returns: t.string,
  setup({ context }) {
    const timeZone = TimeZone.of(context.timeZone);
    const options = patternOptions(context);
    const usual = options.dialect === 'simple' ? 'yyyy-MM-dd HH:mm:ss' : 'uuuu-MM-dd HH:mm:ss';
    const compile = cached((pattern) => compileWithNotice(pattern, options, context));
    return (value, pattern = usual) => {
      const seconds = Number(value);
      if (Math.abs(seconds) > MAX_SECONDS) {
        throw new Error(
          `from_unixtime takes seconds, and ${value} is too many. For nanoseconds, use DIV 1000000000 first.`,
        );
      }
      return compile(pattern).format(new Timestamp(seconds), timeZone);
    };
  },
  examples: [
    { args: [1_715_867_130], result: '2024-05-16 13:45:30' },
    { args: [1_715_867_130, 'yyyyMMdd'], result: '20240516' },
  ],
});
