import { daysIntoWeek, MONDAY } from '@skep/core';
import { defineFloor, type Floor, toPeriod } from './define-floor.js';

export const floorWeek: Floor = defineFloor(
  'week',
  toPeriod((day) => day - daysIntoWeek(day, MONDAY)),
  '2024-05-13',
);
