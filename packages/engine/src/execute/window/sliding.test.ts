import fc from 'fast-check';
import { expect, it } from 'vitest';
import { engineWith } from '../../../test/queries/sql.js';

const row = fc.record({
  p: fc.integer({ min: 0, max: 1 }),
  k: fc.oneof(fc.integer({ min: 0, max: 400 }), fc.integer({ min: 100, max: 110 })),
  n: fc.option(fc.integer({ min: -999, max: 999 })),
});
const bounds = fc.tuple(fc.integer({ min: -200, max: 20 }), fc.integer({ min: 0, max: 260 }));
const edge = (offset) =>
  offset === 0 ? 'CURRENT ROW' : `${Math.abs(offset)} ${offset < 0 ? 'PRECEDING' : 'FOLLOWING'}`;

it('gives what aggregating each frame afresh does', { timeout: 60_000 }, async () => {
  const { engine, rows } = await engineWith();
  engine.addRows('r', fc.sample(row, { seed: 6, numRuns: 600 }), { p: 'int', k: 'int', n: 'int' });
  const property = fc.asyncProperty(fc.constantFrom('ROWS', 'RANGE'), bounds, async (unit, [start, width]) => {
    const actual = await rows(`
      SELECT collect_list(n) OVER w, count(n) OVER w, sum(n) OVER w, min(n) OVER w, max(string(n)) OVER w FROM r
      WINDOW w AS (PARTITION BY p ORDER BY k ${unit} BETWEEN ${edge(start)} AND ${edge(start + width)})`);
    const expected = actual.map(([values]) => {
      if (!values?.length) return [0n, null, null, null];
      const sum = values.reduce((a, b) => a + b);
      return [BigInt(values.length), BigInt(sum), Math.min(...values), values.map(String).sort().at(-1)];
    });
    expect(actual.map((results) => results.slice(1))).toEqual(expected);
  });
  await fc.assert(property, { seed: 6, numRuns: 16 });
});
