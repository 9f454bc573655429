import { arrayType, DOUBLE, INT, JavaRandom } from '@skep/core';
import { expect, test } from 'vitest';
import { aggregateRuns } from '../test/run.js';
import { histogramNumeric, percentileApprox } from './index.js';

const random = new JavaRandom(1n);
const skewed = Array.from({ length: 20_000 }, () => [-Math.log(1 - random.nextDouble())]);
const ascending = skewed.map((_, i) => [i]);
const halves = (rows) => [rows.slice(0, 7000), rows.slice(7000)];

test.each([300, 1500])('with %i bins, the rank of a percentile is off by less than 0.03', async (bins) => {
  const fractions = [0.1, 0.5, 0.99];
  const site = { types: [DOUBLE, arrayType(DOUBLE), INT], constants: [fractions, bins] };
  for (const rows of [skewed, ascending]) {
    const answers = (await aggregateRuns(percentileApprox, site, halves(rows))) as number[];
    const ranks = answers.map((answer) => rows.filter(([x]) => x <= answer).length / rows.length);
    for (const [i, rank] of ranks.entries()) expect(Math.abs(rank - fractions[i])).toBeLessThan(0.03);
  }
});

test.each([7, 1500])('a full histogram has %i ascending bins that count every row', async (bins) => {
  const site = { types: [DOUBLE, INT], constants: [bins] };
  const histogram = (await aggregateRuns(histogramNumeric, site, halves(skewed))) as { x: number; y: number }[];
  expect(histogram).toHaveLength(bins);
  expect(histogram).toEqual(histogram.toSorted((a, b) => a.x - b.x));
  expect(histogram.reduce((sum, { y }) => sum + y, 0)).toBe(skewed.length);
});

test('a fraction or a number of bins out of range is refused', () => {
  expect(() => percentileApprox([[1, 1]])).toThrow(
    'percentile_approx needs a fraction strictly between 0 and 1, not 1.',
  );
  expect(() => histogramNumeric([[1, 1]])).toThrow(
    'The number of bins of histogram_numeric must be at least 2, not 1.',
  );
});
