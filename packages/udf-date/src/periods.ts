// The first or last day of the period that a day is in. Days count from 1970-01-01.

import { daysInMonth, fromEpochDay, toEpochDay } from '@skep/core';

export function startOfYear(epochDay: number): number {
  return toEpochDay(fromEpochDay(epochDay).year, 1, 1);
}

export function startOfQuarter(epochDay: number): number {
  const { year, month } = fromEpochDay(epochDay);
  return toEpochDay(year, month - ((month - 1) % 3), 1);
}

export function startOfMonth(epochDay: number): number {
  return epochDay - fromEpochDay(epochDay).day + 1;
}

export function endOfMonth(epochDay: number): number {
  const { year, month, day } = fromEpochDay(epochDay);
  return epochDay - day + daysInMonth(year, month);
}
