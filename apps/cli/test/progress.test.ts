import { expect, it } from 'vitest';
import { describeProgress } from '../src/progress.js';

it('tells of bytes, speed and the time left', () => {
  expect(describeProgress({ bytes: 250e6, totalBytes: 1e9, rows: 3e6 }, 2)).toBe(
    '[#####---------------] 250.0 MB of 1.0 GB, 1.5M rows/s, 6 s left',
  );
});

it('promises no time when the size is not known', () => {
  expect(describeProgress({ bytes: 5000, totalBytes: 0, rows: 80 }, 2)).toBe('5.0 kB, 40 rows/s');
});
