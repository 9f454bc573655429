import { defineFloor, type Floor, toPeriod } from './define-floor.js';
import { startOfYear } from './periods.js';

export const floorYear: Floor = defineFloor('year', toPeriod(startOfYear), '2024-01-01');
