import { expect, test } from 'vitest';
import { dateFormat, fromUnixtime, unixTimestamp } from './index.js';

function session(settings = {}, timeZone = 'UTC') {
  const notices: string[] = [];
  return { settings, timeZone, notices, onNotice: (message) => notices.push(message) };
}

test("times are in the session's zone, unless a text has an offset", () => {
  const shanghai = session({}, 'Asia/Shanghai');
  expect(fromUnixtime.using(shanghai)(3600)).toBe('1970-01-01 09:00:00');
  expect(unixTimestamp.using(shanghai)('1970-01-01 09:00:00')).toBe(3600n);
  expect(unixTimestamp.using(shanghai)('1970-01-01 00:00 -0100', 'yyyy-MM-dd HH:mm Z')).toBe(3600n);
});

test('a week year with no week earns a notice', () => {
  const options = session();
  expect(dateFormat.using(options)('2025-12-29', 'YYYY-ww')).toBe('2026-01');
  expect(dateFormat.using(options)('2025-12-29', "'Y'yyyy")).toBe('Y2025');
  expect(options.notices).toEqual([]);
  expect(dateFormat.using(options)('2025-12-29', 'YYYY-MM')).toBe('2026-12');
  expect(options.notices).toEqual([expect.stringContaining('"YYYY-MM", Y is the year of the week')]);
});

test('a bad pattern gives NULL and a notice, except in from_unixtime, where it is an error', () => {
  const options = session();
  expect(dateFormat.using(options)('2025-12-29', 'ddTHH')).toBeNull();
  expect(options.notices).toEqual([expect.stringContaining('T is not a field')]);
  expect(() => fromUnixtime.using(options)(0, 'ddTHH')).toThrow('T is not a field');
});

test('the formatter and the resolver style are taken from the settings', () => {
  const read = (settings) => unixTimestamp.using(session(settings))('1970-01-32', 'uuuu-MM-dd');
  expect(read({})).toBeNull();
  expect(read({ 'hive.datetime.formatter.resolver.style': 'LENIENT' })).toBe(31n * 86_400n);
  expect(unixTimestamp.using(session({ 'hive.datetime.formatter': 'simple' }))('1970-1-1 0:0:61 x')).toBe(61n);
  expect(() => read({ 'hive.datetime.formatter': 'joda' })).toThrow(
    'hive.datetime.formatter cannot be "joda". Set it to one of DATETIME, SIMPLE.',
  );
});
