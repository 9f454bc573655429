import { Timestamp } from '@skep/core';
import { expect, test } from 'vitest';
import { fromUtcTimestamp } from './from-utc-timestamp.js';

test('an unknown zone counts as UTC, and is reported', () => {
  const notices: string[] = [];
  const shift = fromUtcTimestamp.using({ onNotice: (message) => notices.push(message) });
  expect(shift('2024-05-16 10:00:00', 'Asia/Shangai')).toEqual(Timestamp.of('2024-05-16 10:00:00'));
  expect(notices).toEqual([expect.stringContaining('"Asia/Shangai" is unknown')]);
});
