import { compileTimePattern, Timestamp } from '@skep/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logTime } from './log-time.js';

test('it rewrites any time that a server can log', () => {
  const { format } = compileTimePattern("'['dd/MMM/yyyy:HH:mm:ss '-0700]'");
  const check = (seconds) =>
    void expect(logTime(format(new Timestamp(seconds)))).toBe(new Timestamp(seconds).toString());
  fc.assert(fc.property(fc.integer({ min: -5e9, max: 5e10 }), check), { seed: 1 });
});

test.each([
  '',
  '29/Feb/2023:10:00:00 +0100',
  '00/Mar/2024:10:00:00 +0100',
  '09/Mrz/2024:10:00:00 +0100',
  '09/Mar/20x4:10:00:00 +0100',
  '09-Mar-2024:10:00:00 +0100',
  '09/Mar/2024:24:00:00 +0100',
  '09/Mar/2024:10:60:00 +0100',
  '09/Mar/2024:10:00:001',
  '09/Mar/2024:10:00:00 +01xx',
  '[09/Mar/2024:10:00:0',
])('%j gives NULL', (text) => {
  expect(logTime(text)).toBeNull();
});
