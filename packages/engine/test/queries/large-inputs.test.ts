import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LooseRows } from '../../src/execute/aggregate/loose-rows.js';
import { FEW_GROUPS } from '../../src/execute/aggregate/partial.js';
import { HeapGauge } from '../../src/execute/resources.js';
import { engineWith } from './sql.js';

const orNull = (values) => fc.option(values, { freq: 6 });
const VALUES = fc.sample(
  fc.record({
    n: orNull(fc.oneof(fc.bigInt({ min: -9n, max: 9n }), fc.constantFrom(2n ** 53n + 1n, -(2n ** 31n)))),
    x: orNull(fc.integer({ min: -99, max: 99 }).map((quarters) => quarters / 4)),
    s: orNull(fc.string({ unit: fc.constantFrom(...'aé巴😀'), maxLength: 4 })),
  }),
  { seed: 6, numRuns: 997 },
);

async function withRows(length, keyOf) {
  const scene = await engineWith();
  const data = Array.from({ length }, (_, id) => ({ id, k: keyOf(id), ...VALUES[id % VALUES.length] }));
  scene.engine.addRows('big', data, { id: 'int', k: 'int', n: 'bigint', x: 'double', s: 'string' });
  /** A diff of so many rows would take minutes. */
  const expectSame = (actual, expected) => {
    const at = expected.findIndex((row, i) => row.some((value, j) => value !== actual[i]?.[j]));
    expect({ length: actual.length, row: actual[at] }).toEqual({ length: expected.length, row: expected[at] });
  };
  return { ...scene, data, expectSame };
}

describe('rows that skip the first hash table', { timeout: 120_000 }, () => {
  const decimal = 'cast(x AS DECIMAL(9, 2))';
  // Each allowance is used up after FEW_GROUPS groups, and well before the last row.
  it.each([
    [
      `SELECT k, count(*), count(s), count(n, x), sum(n), sum(x), avg(n), min(s), max(s), min(n), max(x), sum(1),
        string(sum(${decimal})), string(avg(${decimal})) FROM big GROUP BY k`,
      '60m',
    ],
    ['SELECT DISTINCT k, s FROM big', '7m'],
    ['SELECT k, s, grouping__id, sum(n) FROM big GROUP BY k, s WITH CUBE', '14m'],
    ['SELECT k, count(DISTINCT s) FROM big GROUP BY k', '7m'],
  ])('give the same groups: %s', async (query, memory) => {
    const keyOf = (id) => (id % 50 === 0 ? null : ((id * 7919) % (FEW_GROUPS + 14_000)) - 100);
    const { rows, expectSame } = await withRows(FEW_GROUPS + 34_000, keyOf);
    const expected = await rows(query);
    const open = vi.spyOn(LooseRows.prototype, 'open');
    // Or when the table counts as full would depend on the garbage collector.
    vi.spyOn(HeapGauge.prototype, 'growth', 'get').mockReturnValue(0);
    onTestFinished(() => void vi.restoreAllMocks());
    expectSame(await rows(`SET skep.threads=1; SET skep.memory=${memory}; ${query}`), expected);
    expect(open).toHaveBeenCalled();
  });
});

it.each(['1g', '200k'])('reaches all over a long window partition in %s', { timeout: 120_000 }, async (memory) => {
  const lengths = [35_000, 3, 16_384, 16_385];
  const keys = lengths.flatMap((length, k) => Array(length).fill(k));
  const { rows, data, expectSame } = await withRows(keys.length, (id) => keys[id]);
  const expected = lengths.flatMap((length, k) => {
    const part = data.filter((row) => row.k === k);
    const sums = [0];
    for (const { x } of part) sums.push(sums.at(-1) + (x ?? 0));
    const sum = (from, to) => sums[Math.min(to + 1, length)] - sums[Math.max(from, 0)];
    return part.map(({ id }, i) => [
      id,
      part[i - 17_000]?.s ?? null,
      part[i + 1024]?.n ?? null,
      part[0].s,
      (i + 1) / length,
      sum(i - 20_000, i + 5),
      sum(i - 3, i + 18_000),
      sum(i, length),
    ]);
  });
  const actual = await rows(`SET skep.memory=${memory};
    SELECT id, lag(s, 17000) OVER w, lead(n, 1024) OVER w, first_value(s) OVER w, cume_dist() OVER w,
      sum(nvl(x, 0)) OVER (w ROWS BETWEEN 20000 PRECEDING AND 5 FOLLOWING),
      sum(nvl(x, 0)) OVER (w RANGE BETWEEN 3 PRECEDING AND 18000 FOLLOWING),
      sum(nvl(x, 0)) OVER (w ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING)
    FROM big WINDOW w AS (PARTITION BY k ORDER BY id) ORDER BY id`);
  expectSame(actual, expected);
});
