import { expect, test } from 'vitest';
import { dateSeries } from './date-series.js';

test('a negative step counts down, and one that leads away gives no rows', () => {
  expect(dateSeries('2024-03-10', '2024-03-01', -7).map(String)).toEqual(['2024-03-10', '2024-03-03']);
  expect(dateSeries('2024-03-10', '2024-03-01')).toEqual([]);
});

test('a step of 0 and a series past the limit are refused', () => {
  expect(() => dateSeries('2024-03-01', '2024-03-10', 0)).toThrow('step of 0');
  expect(() => dateSeries('2024-03-01', '9999-12-31')).toThrow('at most 1000000 rows');
});
