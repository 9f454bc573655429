import { defineFloor, type Floor, toMultipleOf } from './define-floor.js';

export const floorHour: Floor = defineFloor('hour', toMultipleOf(3600), '2024-05-16 13:00:00');
