import { type CallSite, type HiveDate, overload, Timestamp, TimeZone, t, type ZonedTimestamp } from '@skep/core';
import { isTextOrTime, type Temporal } from './arguments.js';
import { patternOptions, patternsOrNull } from './patterns.js';

type ToSeconds = (time: never, pattern?: string | null) => bigint | null;

const USUAL_PATTERN = 'yyyy-MM-dd HH:mm:ss';

function textToSeconds({ types, context }: CallSite): ToSeconds {
  const timeZone = TimeZone.of(context.timeZone);
  const localSeconds = (local: Timestamp | null): bigint | null => local && BigInt(timeZone.toInstant(local).seconds);
  const isSimple = patternOptions(context).dialect === 'simple';
  if (types.length === 1 && !isSimple) return (text: string) => localSeconds(Timestamp.parse(text));
  const compile = patternsOrNull(context);
  return (text: string, pattern = USUAL_PATTERN) => {
    const instant = pattern === null ? null : compile(pattern)?.parse(text, timeZone);
    if (!instant) return null;
    // Hive goes by way of the session's clock, which shows one hour twice when daylight time ends.
    return isSimple ? BigInt(instant.seconds) : localSeconds(timeZone.toLocal(instant));
  };
}

function toSeconds(site: CallSite): ToSeconds {
  const { kind } = site.types[0];
  if (kind === 'timestamptz') return (time: ZonedTimestamp) => BigInt(time.instant.seconds);
  if (kind !== 'date' && kind !== 'timestamp') return textToSeconds(site);
  const timeZone = TimeZone.of(site.context.timeZone);
  if (kind === 'timestamp') return (time: Timestamp) => BigInt(timeZone.toInstant(time).seconds);
  return (date: HiveDate) => BigInt(timeZone.toInstant(Timestamp.at(date)).seconds);
}

/** What `to_unix_timestamp` and `unix_timestamp` have in common. */
export const secondsOfTime = overload({
  args: [
    t
      .matching<Temporal>('string | date | timestamp', (actual) => (isTextOrTime(actual) ? actual : undefined))
      .as('time'),
    // The pattern counts only for a text, so a NULL there does not always make the result NULL.
    t.string.as('pattern').nullable().optional(),
  ],
  returns: t.bigint,
  setup: (site) => toSeconds(site) as (time: Temporal, pattern?: string | null) => bigint | null,
});
