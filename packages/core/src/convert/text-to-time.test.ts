import { expect, test } from 'vitest';
import { TimeZone } from '../values/time-zone.js';
import { Timestamp } from '../values/timestamp.js';
import { textToDate, textToTimestamp } from './text-to-time.js';

test.each([
  ['2024-02-09 10:11:12.5', '2024-02-09 10:11:12.5'],
  [' 2024-2-9 1:2:3.1234567891', '2024-02-09 01:02:03.123456789'],
  ['2024-02-09T10:11', '2024-02-09 10:11:00'],
  ['2024-02-09 10:11:12+08:00', '2024-02-09 10:11:12'],
  ['2024-02-09 10:11', '2024-02-09 00:00:00'],
  ['2024-02-09T10:11:12Z', '2024-02-09 00:00:00'],
  ['2024-02-09 10:11:12 PST', '2024-02-09 00:00:00'],
  ['2024-02-30 10:11:12', null],
  ['2024-02-091', null],
  ['', null],
])('%j casts to the timestamp %s and to its date', (text, expected) => {
  expect(textToTimestamp(text)?.toString() ?? null).toBe(expected);
  expect(textToDate(text)?.toString()).toBe(expected?.slice(0, 10));
});

test('a literal or a field needs a whole time, and no zone', () => {
  expect(['2024-02-09', '2024-02-09 10:11', '2024-02-09 10:11:12 UTC'].map(Timestamp.parse)).toEqual([
    null,
    null,
    null,
  ]);
});

test("Java's short zone ids are regions, except those that are fixed offsets", () => {
  const july = Timestamp.of('2024-07-01').seconds;
  expect(['PST', 'CTT', 'BST', 'EST'].map((id) => TimeZone.of(id).offsetAt(july) / 3600)).toEqual([-7, 8, 6, -5]);
});
