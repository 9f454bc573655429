import { SECONDS_PER_DAY } from '@skep/core';
import { defineFloor, type Floor, toMultipleOf } from './define-floor.js';

export const floorDay: Floor = defineFloor('day', toMultipleOf(SECONDS_PER_DAY), '2024-05-16');
