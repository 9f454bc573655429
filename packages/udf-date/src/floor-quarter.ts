import { defineFloor, type Floor, toPeriod } from './define-floor.js';
import { startOfQuarter } from './periods.js';

export const floorQuarter: Floor = defineFloor('quarter', toPeriod(startOfQuarter), '2024-04-01');
