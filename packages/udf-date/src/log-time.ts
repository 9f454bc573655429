import { defineUdf, isValidDate, t, twoDigitsAt } from '@skep/core';

const SPACE = 32;
const DASH = 45;
const ZERO = 48;
const COLON = 58;
const OPEN_BRACKET = 91;
const LOG_TIME = /^\[?\d\d\/[a-zA-Z]{3}\/\d{4}:[0-2]\d:[0-5]\d:[0-5]\d(?: [+-](?:[01]\d|2[0-3])[0-5]\d)?\]?$/;

/** The three letters at `index` as one number, whatever their case. */
function lettersAt(text: string, index: number): number {
  return (
    ((text.charCodeAt(index) & 31) << 10) | ((text.charCodeAt(index + 1) & 31) << 5) | (text.charCodeAt(index + 2) & 31)
  );
}

/** By `lettersAt`, the number of each month, and 0 for other letters. */
const MONTHS = new Uint8Array(2 ** 15);
for (const [i, name] of 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ').entries())
  MONTHS[lettersAt(name, 0)] = i + 1;

function toTimestampText(text: string): string | null {
  if (!LOG_TIME.test(text)) return null;
  const at = text.charCodeAt(0) === OPEN_BRACKET ? 1 : 0;
  const month = MONTHS[lettersAt(text, at + 3)];
  const day = twoDigitsAt(text, at);
  if (month === 0 || twoDigitsAt(text, at + 12) > 23) return null;
  const isInEveryMonth = day >= 1 && day <= 28;
  if (!isInEveryMonth && !isValidDate(Number(text.slice(at + 7, at + 11)), month, day)) return null;
  // One flat string: joined slices would be a tree that the next function has to flatten.
  return String.fromCharCode(
    text.charCodeAt(at + 7),
    text.charCodeAt(at + 8),
    text.charCodeAt(at + 9),
    text.charCodeAt(at + 10),
    DASH,
    ZERO + ((month / 10) | 0),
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
