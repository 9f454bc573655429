import { defineFloor, type Floor, toPeriod } from './define-floor.js';
import { startOfMonth } from './periods.js';

export const floorMonth: Floor = defineFloor('month', toPeriod(startOfMonth), '2024-05-01');
