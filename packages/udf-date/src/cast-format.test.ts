import { Timestamp } from '@skep/core';
import { expect, test } from 'vitest';
import { castFormat } from './cast-format.js';

const cast = castFormat.using({ now: Timestamp.of('2026-06-01'), timeZone: 'UTC' });
const read = (text, pattern) => cast(text, new Timestamp(0), pattern)?.toString() ?? null;

test.each([
  ['2024..3;5 1:2', 'YYYY-MM-DD HH24:MI', '2024-03-05 01:02:00'],
  ['2024-3-05', 'FXYYYY-MM-DD', null],
  ['2024-3-05', 'FXYYYY-FMMM-DD', '2024-03-05 00:00:00'],
  ['5 march 99', 'DD MONTH YY', '2099-03-05 00:00:00'],
  ['5 mar 99', 'DD MON RR', '1999-03-05 00:00:00'],
  ['2025-01-1', 'IYYY-IW-ID', '2024-12-30 00:00:00'],
  ['2025-53-1', 'IYYY-IW-ID', null],
  ['2024-03-05 12 a.m.', 'YYYY-MM-DD HH12 PM', '2024-03-05 00:00:00'],
  ['2024-03-05T10 -08:30', 'YYYY-MM-DDTHH24 TZH:TZM', '2024-03-05 10:00:00'],
  ['2024-02-30', 'YYYY-MM-DD', null],
])('%s in the format %s is %s', (text, pattern, expected) => {
  expect(read(text, pattern)).toBe(expected);
});

test.each([
  ['YYYY-MM', 'it needs just one whole date, as YYYY MM DD, YYYY DDD or IYYY IW ID'],
  ['YYYY-MM-DD HH:MM', 'MM and MM are the same field'],
  ['YYYY-MM-DD HH24 AM', 'HH24 cannot go with AM'],
  ['YYYY-MM-DD Q', 'Q can be written but not read'],
  ['YYYY_MM', '_ is not a field. Text goes between double quotes'],
])('the format %s is refused', (pattern, fault) => {
  expect(() => read('', pattern)).toThrow(`CAST cannot use the format "${pattern}": ${fault}.`);
});
