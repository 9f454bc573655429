import { type CallContext, Timestamp } from '@skep/core';

/** Gives the instant at which the statement began, or the local time that `hive.test.currenttimestamp` pins it to. */
export function clock(context: CallContext): () => Timestamp {
  const pinned = context.setting('hive.test.currenttimestamp');
  if (!pinned) return () => context.now;
  const instant = context.timeZone.toInstant(Timestamp.of(pinned));
  return () => instant;
}
