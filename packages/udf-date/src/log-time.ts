import { defineUdf, isValidDate, t, twoDigitsAt } from '@skep/core';

const SPACE = 32;
const PLUS = 43;
const DASH = 45;
const SLASH = 47;
const ZERO = 48;
const COLON = 58;
const OPEN_BRACKET = 91;
const CLOSE_BRACKET = 93;
const TIME_LENGTH = 'dd/MMM/yyyy:HH:mm:ss'.length;
const OFFSET_LENGTH = ' +0000'.length;
const MONTHS = 'janfebmaraprmayjunjulaugsepoctnovdec';

/** The month whose name is at `index`, in any case, or 0. */
function monthAt(text: string, index: number): number {
  const first = text.charCodeAt(index) | 32;
  const second = text.charCodeAt(index + 1) | 32;
  const third = text.charCodeAt(index + 2) | 32;
  for (let month = 1, i = 0; month <= 12; month++, i += 3) {
    if (MONTHS.charCodeAt(i + 2) === third && MONTHS.charCodeAt(i + 1) === second && MONTHS.charCodeAt(i) === first) {
      return month;
    }
  }
  return 0;
}

/** Whether `separator` is at `index`, and then two digits that are below `limit`. */
function isFieldAt(text: string, index: number, separator: number, limit: number): boolean {
  return text.charCodeAt(index) === separator && twoDigitsAt(text, index + 1) >>> 0 < limit;
}

/** Whether only what a log has after the time is left: an offset, a bracket, both or neither. */
function endsAt(text: string, index: number): boolean {
  const end = text.charCodeAt(text.length - 1) === CLOSE_BRACKET ? text.length - 1 : text.length;
  if (end !== index + OFFSET_LENGTH) return end === index;
  const hasHours = isFieldAt(text, index + 1, PLUS, 24) || isFieldAt(text, index + 1, DASH, 24);
  return text.charCodeAt(index) === SPACE && hasHours && twoDigitsAt(text, index + 4) >>> 0 < 60;
}

function toTimestampText(text: string): string | null {
  if (text.length < TIME_LENGTH) return null;
  const at = text.charCodeAt(0) === OPEN_BRACKET ? 1 : 0;
  if (!endsAt(text, at + TIME_LENGTH) || text.charCodeAt(at + 2) !== SLASH || text.charCodeAt(at + 6) !== SLASH) {
    return null;
  }
  const month = monthAt(text, at + 3);
  const year = twoDigitsAt(text, at + 7) * 100 + twoDigitsAt(text, at + 9);
  const hasClock =
    isFieldAt(text, at + 11, COLON, 24) && isFieldAt(text, at + 14, COLON, 60) && isFieldAt(text, at + 17, COLON, 60);
  if (year < 0 || !hasClock || !isValidDate(year, month, twoDigitsAt(text, at))) return null;
  // One flat string: joined slices would be a tree that the next function has to flatten.
  return String.fromCharCode(
    text.charCodeAt(at + 7),
    text.charCodeAt(at + 8),
    text.charCodeAt(at + 9),
    text.charCodeAt(at + 10),
    DASH,
    month < 10 ? ZERO : ZERO + 1,
    ZERO + (month % 10),
    DASH,
    text.charCodeAt(at),
    text.charCodeAt(at + 1),
    SPACE,
    text.charCodeAt(at + 12),
    text.charCodeAt(at + 13),
    COLON,
    text.charCodeAt(at + 15),
    text.charCodeAt(at + 16),
    COLON,
    text.charCodeAt(at + 18),
    text.charCodeAt(at + 19),
  );
}

export const logTime = defineUdf({
  name: 'log_time',
  summary: "Rewrites the time of a web server's log line as `yyyy-MM-dd HH:mm:ss`; NULL for anything else.",
  details:
    'The offset is dropped, not applied, and may be missing. Square brackets and month names in any case are fine. ' +
    "To apply the offset, use `unix_timestamp(text, 'dd/MMM/yyyy:HH:mm:ss Z')`.",
  args: [t.string.as('text')],
  returns: t.string,
  evaluate: toTimestampText,
  examples: [
    { args: ['09/Mar/2024:17:05:42 +0100'], result: '2024-03-09 17:05:42' },
    { args: ['[29/FEB/2024:00:00:00'], result: '2024-02-29 00:00:00' },
    { args: ['30/Feb/2024:00:00:00 +0100'], result: null },
  ],
});
