import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HiveDate } from './date.js';
import { IntervalDayTime, IntervalYearMonth } from './interval.js';
import { TimeZone } from './time-zone.js';
import { Timestamp } from './timestamp.js';
import { ZonedTimestamp } from './zoned-timestamp.js';

const holds = (property) => fc.assert(property, { seed: 1, numRuns: 300 });
const nanos = fc.integer({ min: 0, max: 999_999_999 });

describe('dates', () => {
  test("agree with JavaScript's calendar from the year 1 to 9999, and read back", () => {
    holds(
      fc.property(fc.integer({ min: -719_162, max: 2_932_896 }), (day) => {
        const [ours, theirs] = [new HiveDate(day), new Date(day * 86_400_000)];
        expect([String(ours), ours.weekday % 7]).toEqual([theirs.toISOString().slice(0, 10), theirs.getUTCDay()]);
        expect(HiveDate.parse(String(ours))).toEqual(ours);
      }),
    );
  });

  test.each(['1900-02-29', '2023-04-31', '2023-13-01', '2023-01-011', '20230101', ''])('"%s" is none', (text) => {
    expect(HiveDate.parse(text)).toBeNull();
  });

  test('adding months stops at the end of a shorter one', () => {
    const later = [1, 13, -2].map((months) => String(HiveDate.of('2024-01-31').plusMonths(months)));
    expect(later).toEqual(['2024-02-29', '2025-02-28', '2023-11-30']);
  });
});

describe('timestamps', () => {
  test('read back to the nanosecond, on both sides of 1970', () => {
    holds(
      fc.property(fc.integer(), nanos, (seconds, fraction) => {
        const time = new Timestamp(seconds, fraction);
        expect(Timestamp.parse(String(time))).toEqual(time);
      }),
    );
  });

  test('borrow a second for a negative fraction', () => {
    expect(String(new Timestamp(0).plus(0, -1))).toBe('1969-12-31 23:59:59.999999999');
    expect(String(Timestamp.fromMillis(-1500))).toBe('1969-12-31 23:59:58.5');
  });
});

describe('intervals', () => {
  test('read back with either sign', () => {
    holds(
      fc.property(fc.integer(), nanos, (count, fraction) => {
        const [time, months] = [new IntervalDayTime(count, fraction), new IntervalYearMonth(count)];
        expect([IntervalDayTime.parse(String(time)), IntervalYearMonth.parse(String(months))]).toEqual([time, months]);
      }),
    );
  });

  test('keep the sign of less than a second', () => {
    expect(String(new IntervalDayTime(-1, 500_000_000))).toBe('-0 00:00:00.500000000');
  });
});

describe('zones', () => {
  const losAngeles = TimeZone.of('America/Los_Angeles');
  const instantOf = (local) => String(losAngeles.toInstant(Timestamp.of(local)));

  test('a skipped time moves on by the gap, and a repeated one is the first', () => {
    expect(instantOf('2024-03-10 02:30:00')).toBe('2024-03-10 10:30:00');
    expect(instantOf('2024-11-03 01:30:00')).toBe('2024-11-03 08:30:00');
  });

  test('the offset changes at the very second', () => {
    const { seconds } = Timestamp.of('2024-03-10 10:00:00');
    expect([losAngeles.offsetAt(seconds - 1), losAngeles.offsetAt(seconds)]).toEqual([-8 * 3600, -7 * 3600]);
  });

  test.each(['America/Los_Angeles', 'Asia/Shanghai', 'Australia/Lord_Howe'])('%s shows what Intl shows', (id) => {
    const clock = new Intl.DateTimeFormat('sv', { timeZone: id, dateStyle: 'short', timeStyle: 'medium' });
    holds(
      fc.property(fc.integer(), (seconds) => {
        expect(String(TimeZone.of(id).toLocal(new Timestamp(seconds)))).toBe(clock.format(seconds * 1000));
      }),
    );
  });

  test("offsets and Java's short names are zones", () => {
    const offsets = ['GMT+8', '-05:30', 'CTT', 'Mars/Base', 'GMT+19'].map((id) => TimeZone.find(id)?.offsetAt(0));
    expect(offsets).toEqual([28_800, -19_800, 28_800, undefined, undefined]);
  });

  test("a zoned text is shown in the session's zone", () => {
    const time = ZonedTimestamp.parse('2024-01-01 08:00:00 Asia/Shanghai', losAngeles);
    expect(String(time)).toBe('2023-12-31 16:00:00.0 America/Los_Angeles');
  });
});
