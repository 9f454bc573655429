import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TimeZone } from '../values/time-zone.js';
import { Timestamp } from '../values/timestamp.js';
import { compileTimePattern, HYBRID, timestampReader } from './index.js';

const now = Timestamp.of('2026-06-01');
const seeded = { seed: 1, numRuns: 200 };
const instants = fc.integer({ min: -30_000_000_000, max: 200_000_000_000 }).map((seconds) => new Timestamp(seconds));
const read = (pattern, text, options?, zone?) =>
  compileTimePattern(pattern, options)
    .parse(text, zone && TimeZone.of(zone))
    ?.toString() ?? null;

describe('DateTimeFormatter', () => {
  test.each([
    ['yyyy年M月d日 h:mm a', '2024年3月5日 7:08 AM'],
    ["EEE EEEE MMM MMMM 'o''clock' ''", "Tue Tuesday Mar March o'clock '"],
    ['G QQQ D w W e', 'AD Q1 65 10 2 3'],
    ['S SSS SSSSSSSSS', '0 012 012345678'],
    ['X xxx Z O ppH', 'Z +00:00 +0000 GMT  7'],
  ])('%s is written as %s', (pattern, text) => {
    expect(compileTimePattern(pattern).format(Timestamp.of('2024-03-05 07:08:09.012345678'))).toBe(text);
  });

  test.each([
    ['America/Los_Angeles', 'PDT Pacific Daylight Time -07'],
    ['Europe/Berlin', 'CEST Central European Summer Time +02'],
    ['Asia/Kolkata', 'IST India Standard Time +0530'],
    ['GMT+8', 'GMT+08:00 GMT+08:00 +08'],
  ])('%s is named %s in July', (zone, text) => {
    expect(compileTimePattern('z zzzz X').format(Timestamp.of('2024-07-01'), TimeZone.of(zone))).toBe(text);
  });

  test.each([
    ['yyyy-MM-dd', '2024-03-05 10', null],
    ['yyyy-MM-dd', '2024-3-5', null],
    ['yyyy-MM', '2024-03', null],
    ['yyyy-MM-dd EEE', '2024-03-05 Mon', null],
    ['yyyy-MM-dd HH:mm', '2024-03-05 24:00', '2024-03-06 00:00:00'],
    ['yyyy-MM-dd hh:mm', '2024-03-05 10:11', '2024-03-05 00:00:00'],
    ['yyyyMMddHHmmssSSS', '20240305101112123', '2024-03-05 10:11:12.123'],
    ['yy-MM-dd[ HH:mm]', '99-03-05', '2099-03-05 00:00:00'],
    ['dd/MMM/yyyy:HH:mm:ss Z', '05/MAR/2024:10:11:12 +0800', '2024-03-05 02:11:12'],
    ['yyyy-MM-dd HH:mm z', '2024-07-05 10:11 PST', '2024-07-05 17:11:00'],
  ])('%s reads %s as %s', (pattern, text, expected) => {
    expect(read(pattern, text)).toBe(expected);
  });

  test.each([
    ['smart', '2024-02-29 00:00:00'],
    ['strict', null],
    ['lenient', '2024-03-01 00:00:00'],
  ])('the %s style reads February 30 as %s', (resolverStyle, expected) => {
    expect(read('uuuu-MM-dd', '2024-02-30', { resolverStyle })).toBe(expected);
  });

  test.each([
    ['yyyy-MM-ddTHH', 'T is not a field. To keep it as text, put it in single quotes'],
    ["yyyy 'at", 'a quote is never closed'],
    ['['.repeat(30), 'it nests more than 20 brackets'],
  ])('%s is refused', (pattern, fault) => {
    expect(() => compileTimePattern(pattern)).toThrow(`"${pattern}" is not a date pattern: ${fault}.`);
  });

  test.each(['uuuu-MM-dd HH:mm:ss', 'yyyyMMddHHmmss', 'YYYY-ww-e A', 'EEE d MMMM y h:m:s a XXXXX'])(
    '%s reads back what it wrote',
    (text) => {
      const { format, parse } = compileTimePattern(text);
      const zone = TimeZone.of('-03:30');
      fc.assert(
        fc.property(instants, (instant) => void expect(parse(format(instant, zone), zone)).toEqual(instant)),
        seeded,
      );
    },
  );

  test('the fast path and the general one agree, on bad texts too', () => {
    const [fast, general] = ['yyyy-MM-dd HH:mm', '[yyyy-MM-dd HH:mm]'].map((text) => compileTimePattern(text));
    const check = (instant, place, character) => {
      const text = fast.format(instant);
      expect(text).toBe(general.format(instant));
      const damaged = text.slice(0, place) + character + text.slice(place + 1);
      expect(fast.parse(damaged)).toEqual(general.parse(damaged));
    };
    fc.assert(fc.property(instants, fc.nat(15), fc.constantFrom(...'01239 -x'), check), seeded);
  });
});

describe('SimpleDateFormat', () => {
  test.each([
    ['yyyy-MM-dd', '2024-13-45 and more', '2025-02-14 00:00:00'],
    ['yyyy-MM', '2024-3', '2024-03-01 00:00:00'],
    ['yy-MM-dd', '46-06-02', '1946-06-02 00:00:00'],
    ['yy-MM-dd', '46-05-31', '2046-05-31 00:00:00'],
    ['YYYY-MM-dd', '2024-03-05', '2023-12-31 00:00:00'],
    ['yyyy-MM-dd', '1000-01-01', '1000-01-06 00:00:00'],
    ['yyyy-MM-dd', 'soon', null],
  ])('%s reads %s as %s', (pattern, text, expected) => {
    expect(read(pattern, text, { dialect: 'simple', now })).toBe(expected);
  });

  test("CST is the session's zone if that goes by the name", () => {
    const at = (zone) => read('yyyy-MM-dd HH z', '2024-01-05 10 CST', { dialect: 'simple', now }, zone);
    expect([at('Asia/Shanghai'), at('UTC')]).toEqual(['2024-01-05 02:00:00', '2024-01-05 16:00:00']);
  });

  test('its calendar gives each day one date', () => {
    const check = (epochDay) => {
      const { year, month, day } = HYBRID.fromEpochDay(epochDay);
      expect(HYBRID.toEpochDay(year, month, day)).toBe(epochDay);
    };
    fc.assert(fc.property(fc.integer({ min: -1_000_000, max: 0 }), check), seeded);
  });
});

test.each([
  [["yyyy-MM-dd'T'HH:mm:ss.SSSSSS"], '2024-03-05T01:02:03.456789', '2024-03-05 01:02:03.456'],
  [['dd.MM.yyyy'], '2024-03-05 01:02:03.456789', '2024-03-05 01:02:03.456789'],
  [['dd.MM.yyyy', 'HH:mm'], '10:11', '1970-01-01 10:11:00'],
  [['dd MMM yyyy'], '05 MAR 2024', null],
  [['millis'], '86400001.9', '1970-01-02 00:00:00.001'],
  [['iso8601'], '2024-03-05T01:02:03.5+01:00', '2024-03-05 00:02:03.5'],
  [['rfc1123'], 'Tue, 5 Mar 2024 01:02:03 GMT', '2024-03-05 01:02:03'],
])('the table formats %j read %s as %s', (formats, text, expected) => {
  expect(timestampReader(formats)(text)?.toString() ?? null).toBe(expected);
});
