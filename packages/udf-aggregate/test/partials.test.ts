import { arrayType, DATE, Decimal, DOUBLE, decimalType, HiveDate, INT, STRING } from '@skep/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as aggregates from '../src/index.js';
import { aggregateRuns } from './run.js';

const int = fc.option(fc.integer({ min: -9, max: 9 }));
const double = fc.option(fc.integer({ min: -9999, max: 9999 }).map((n) => n / 100));
const decimal = fc.option(fc.bigInt({ min: -999n, max: 999n }).map((n) => new Decimal(n, 2)));
const date = fc.option(fc.nat(5).map((day) => new HiveDate(day)));
const word = fc.option(fc.constantFrom('a', 'b', '', '城市'));
const words = fc.option(fc.array(word, { maxLength: 5 }));
const descending = { descending: true, nullsFirst: false };

const single = { columns: [double], types: [DOUBLE] };
const pair = { columns: [double, double], types: [DOUBLE, DOUBLE] };
const decimalPair = { columns: [decimal, double], types: [decimalType(3, 2), DOUBLE] };
const dates = { columns: [date], types: [DATE] };
const quartile = { columns: [int], types: [INT, DOUBLE], constants: [0.25] };
const withinGroup = { columns: [fc.constant(0.3), double], types: [DOUBLE, DOUBLE], order: [descending] };
const keyed = { columns: [word, date], types: [STRING, DATE] };
const topThree = { columns: [word, int], types: [STRING, INT, INT], constants: [3] };

/** Every aggregate must be here. The histograms have room for all values: past that, they depend on the split. */
const sites = {
  approxDistinct: [dates, single],
  collectList: [dates],
  collectMap: [{ columns: [date, words], types: [DATE, arrayType(STRING)] }],
  collectSet: [dates, { columns: [words], types: [arrayType(STRING)] }],
  contextNgrams: [
    { columns: [words], types: [arrayType(STRING), arrayType(STRING), INT], constants: [['a', null], 2] },
  ],
  corr: [pair],
  covarPop: [pair],
  covarSamp: [pair],
  groupConcat: [
    { columns: [word, word], types: [STRING, STRING] },
    { ...keyed, order: [descending] },
  ],
  histogramNumeric: [{ columns: [int], types: [INT, INT], constants: [20] }],
  maxBy: [keyed, topThree],
  minBy: [keyed, topThree],
  ngrams: [{ columns: [words], types: [arrayType(STRING), INT, INT], constants: [2, 3] }],
  percentile: [quartile],
  percentileApprox: [quartile],
  percentileCont: [quartile, withinGroup],
  percentileDisc: [quartile, withinGroup],
  regrAvgx: [decimalPair],
  regrAvgy: [decimalPair],
  regrCount: [pair],
  regrIntercept: [pair],
  regrR2: [pair],
  regrSlope: [pair],
  regrSxx: [pair],
  regrSxy: [pair],
  regrSyy: [pair],
  stddevPop: [single],
  stddevSamp: [single],
  topK: [{ columns: [date], types: [DATE, INT], constants: [2] }],
  varPop: [single],
  varSamp: [single],
};

describe.each(Object.entries(aggregates))('%s', (name, fn) => {
  test('gives one result however the rows are split into partials', async () => {
    for (const site of sites[name]) {
      const splits = fc.array(fc.array(fc.tuple(...site.columns)), { maxLength: 5 });
      const holds = fc.asyncProperty(splits, async (runs) => {
        const whole = await aggregateRuns(fn, site, [runs.flat()]);
        const expected = typeof whole === 'number' ? expect.closeTo(whole, 7) : whole;
        expect(await aggregateRuns(fn, site, runs)).toEqual(expected);
      });
      await fc.assert(holds, { seed: 1, numRuns: 40 });
    }
  });
});
