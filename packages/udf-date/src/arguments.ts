// Wherever Hive wants a date or a time, it takes a text, a date or a timestamp.

import {
  type CastRule,
  type CivilDate,
  DATE,
  fromEpochDay,
  type HiveDate,
  type HiveType,
  isTemporalType,
  isTextType,
  parseEpochDay,
  type Spec,
  TIMESTAMP,
  type Timestamp,
  t,
  textToDate,
  textToTimestamp,
  timeToTimestamp,
  toDate,
  type ZonedTimestamp,
} from '@skep/core';

/** What a caller may pass. By the time the function sees it, it is a text or the declared type. */
export type Temporal = string | HiveDate | Timestamp | ZonedTimestamp;

export function isTextOrTime(type: HiveType): boolean {
  return isTextType(type) || isTemporalType(type) || type.kind === 'void';
}

/** A text is left as it is, since each function reads it in its own way, and often without making an object. */
export function textOr(target: HiveType, actual: HiveType): HiveType {
  return isTextType(actual) ? actual : target;
}

function temporal(target: HiveType, cast: CastRule): Spec<Temporal> {
  return t.matching(
    `${target.kind} | string`,
    (actual) => (isTextOrTime(actual) ? textOr(target, actual) : undefined),
    [cast],
  );
}

export const dateArgument: Spec<Temporal> = /* @__PURE__ */ temporal(DATE, toDate);
export const timestampArgument: Spec<Temporal> = /* @__PURE__ */ temporal(TIMESTAMP, timeToTimestamp);

/** The days since 1970-01-01 of a `dateArgument`, whose text must start with a date. */
export function leadingDayOf(value: Temporal): number | null {
  return typeof value === 'string' ? parseEpochDay(value) : (value as HiveDate).epochDay;
}

/** The same for the functions that CAST their argument, and so take a few more texts, such as a time alone. */
export function dayOf(value: Temporal): number | null {
  return leadingDayOf(value) ?? textToDate(value as string)?.epochDay ?? null;
}

/** The year, month and day of `dayOf`. */
export function civilDateOf(value: Temporal): CivilDate | null {
  const epochDay = dayOf(value);
  return epochDay === null ? null : fromEpochDay(epochDay);
}

/** The value of a `timestampArgument`. */
export function timestampOf(value: Temporal): Timestamp | null {
  return typeof value === 'string' ? textToTimestamp(value) : (value as Timestamp);
}
