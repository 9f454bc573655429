import { type CallContext, Timestamp, TimeZone } from '@skep/core';

/** Gives the instant at which the statement began, or the local time that `hive.test.currenttimestamp` pins it to. */
export function clock(context: CallContext): () => Timestamp {
  const pinned = context.setting('hive.test.currenttimestamp');
  if (!pinned) return () => Timestamp.fromMillis(context.now);
  const instant = TimeZone.of(context.timeZone).toInstant(Timestamp.of(pinned));
  return () => instant;
}
