import { defineFloor, type Floor, toMultipleOf } from './define-floor.js';

export const floorSecond: Floor = defineFloor('second', toMultipleOf(1), '2024-05-16 13:45:30');
