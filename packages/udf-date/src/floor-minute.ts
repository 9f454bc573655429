import { defineFloor, type Floor, toMultipleOf } from './define-floor.js';

export const floorMinute: Floor = defineFloor('minute', toMultipleOf(60), '2024-05-16 13:45:00');
