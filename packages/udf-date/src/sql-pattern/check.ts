import { badPattern, fieldsOf, type Part, type SqlPattern } from './tokens.js';

const WRITE_ONLY: readonly Part[] = ['quarter', 'weekdayFromSunday', 'weekOfYear', 'weekOfMonth'];
const DATE_PARTS: readonly Part[] = ['year', 'month', 'day', 'dayOfYear', 'isoYear', 'isoWeek', 'weekday'];
const WHOLE_DATES: readonly (readonly Part[])[] = [
  ['year', 'month', 'day'],
  ['year', 'dayOfYear'],
  ['isoYear', 'isoWeek', 'weekday'],
];
const CONFLICTS: readonly (readonly [Part, Part])[] = [
  ['hour', 'halfDay'],
  ['hour', 'halfDayHour'],
  ['secondOfDay', 'hour'],
  ['secondOfDay', 'halfDayHour'],
  ['secondOfDay', 'minute'],
  ['secondOfDay', 'second'],
];

function faultOf(pattern: SqlPattern): string | undefined {
  const written = new Map<Part, string>();
  for (const { part, text } of fieldsOf(pattern)) {
    if (WRITE_ONLY.includes(part)) return `${text} can be written but not read`;
    if (written.has(part)) return `${written.get(part)} and ${text} are the same field`;
    written.set(part, text);
  }
  if (!WHOLE_DATES.some((whole) => DATE_PARTS.every((part) => whole.includes(part) === written.has(part)))) {
    return 'it needs just one whole date, as YYYY MM DD, YYYY DDD or IYYY IW ID';
  }
  const conflict = CONFLICTS.find((parts) => parts.every((part) => written.has(part)));
  if (conflict !== undefined) return `${written.get(conflict[0])} cannot go with ${written.get(conflict[1])}`;
  if (written.has('halfDay') && !written.has('halfDayHour')) return `${written.get('halfDay')} needs HH12`;
  return written.has('zoneMinute') && !written.has('zoneHour') ? 'TZM needs TZH' : undefined;
}

/** Throws unless the pattern names a time in exactly one way. */
export function checkReadable(pattern: SqlPattern): void {
  const fault = faultOf(pattern);
  if (fault !== undefined) throw badPattern(pattern.source, fault);
}
