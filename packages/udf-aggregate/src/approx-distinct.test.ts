import { BIGINT, DOUBLE, STRING } from '@skep/core';
import { expect, test } from 'vitest';
import { aggregateRuns } from '../test/run.js';
import { approxDistinct } from './index.js';

const kinds = [
  ['doubles', DOUBLE, (i) => i / 8],
  ['texts', STRING, (i) => `user-${i}`],
  ['bigints past 2^53', BIGINT, (i) => 2n ** 62n + BigInt(i)],
] as const;

test.each(kinds)('counts few %s exactly, and many within 3 percent whatever the split', async (_, type, make) => {
  const rows = Array.from({ length: 50_000 }, (_, i) => [make(i)]);
  const count = async (...runs) => Number(await aggregateRuns(approxDistinct, { types: [type] }, runs));
  expect(await count(rows.slice(0, 1000), rows.slice(500, 1024))).toBe(1024);
  for (const n of [1025, 10_000, 50_000]) {
    const whole = await count(rows.slice(0, n));
    expect(Math.abs(whole / n - 1)).toBeLessThan(0.03);
    expect(await count(rows.slice(0, 600), rows.slice(300, n), rows.slice(0, 10))).toBe(whole);
  }
});
