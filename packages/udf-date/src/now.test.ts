import { HiveDate, Timestamp } from '@skep/core';
import { expect, test } from 'vitest';
import { currentDate, currentTimestamp, unixTimestamp } from './index.js';

const options = { timeZone: 'Asia/Shanghai', now: Timestamp.of('1970-01-01 20:00:00.5') };

test("the present is the statement's start, in the session's zone", () => {
  expect(currentDate.using(options)()).toEqual(HiveDate.of('1970-01-02'));
  expect(currentTimestamp.using(options)()).toEqual(Timestamp.of('1970-01-02 04:00:00.5'));
  expect(unixTimestamp.using(options)()).toBe(72_000n);
});

test('hive.test.currenttimestamp pins it', () => {
  const settings = { 'hive.test.currenttimestamp': '2020-05-06 07:08:09' };
  expect(currentTimestamp.using({ ...options, settings })()).toEqual(Timestamp.of('2020-05-06 07:08:09'));
});
