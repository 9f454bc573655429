import {
  type CallContext,
  cached,
  isNumericType,
  type Spec,
  TIMESTAMP,
  type Timestamp,
  TimeZone,
  t,
  toTimestamp,
} from '@skep/core';
import { isTextOrTime, type Temporal, textOr, timestampOf } from './arguments.js';

type Time = Temporal | number | bigint;

/** Unlike other functions, these two also take a number, as CAST does. */
export const timeArgument: Spec<Time> = t.matching(
  'timestamp | string | number',
  (actual) =>
    isTextOrTime(actual) || isNumericType(actual) || actual.kind === 'boolean' ? textOr(TIMESTAMP, actual) : undefined,
  [toTimestamp],
);

export const ZONE_DETAILS =
  "A zone is a region such as `Asia/Shanghai`, one of Java's short names such as `PST`, or an offset such as `GMT+8`. " +
  'An unknown one counts as UTC, with a notice. An integer is milliseconds since 1970, and a fraction is seconds.';

export function zoneShift(
  context: CallContext,
  shift: (time: Timestamp, zone: TimeZone) => Timestamp,
): (time: Time, zone: string) => Timestamp | null {
  const zoneNamed = cached((id) => {
    const zone = TimeZone.find(id);
    if (zone === null)
      context.notice(`The time zone "${id}" is unknown and counts as UTC. Try a name such as Asia/Shanghai.`);
    return zone ?? TimeZone.of('UTC');
  });
  return (value, zone) => {
    const time = timestampOf(value as Temporal);
    return time && shift(time, zoneNamed(zone));
  };
}
