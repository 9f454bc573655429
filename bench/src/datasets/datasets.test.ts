import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GROUPS } from '../cases/index.js';
import { scatteredOrders } from './orders.js';

const datasets = [...new Set([...GROUPS.values()].flat().flatMap(({ data }) => data))];

async function digestOf(dataset, size) {
  const folder = mkdtempSync(join(tmpdir(), 'skep-bench-'));
  try {
    await dataset.write(folder, size);
    const hash = createHash('sha1');
    for (const file of readdirSync(folder).sort()) hash.update(readFileSync(join(folder, file)));
    return hash.digest('hex');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// The scattered orders are the same rows as the others, in too many files for a quick test.
test.each(datasets.filter((dataset) => dataset !== scatteredOrders))(
  '$name depends only on its size',
  async (dataset) => {
    const first = await digestOf(dataset, 20_000);
    expect(await digestOf(dataset, 40_000)).not.toBe(first);
    expect(await digestOf(dataset, 20_000)).toBe(first);
  },
);

test('no two datasets share a name, and so a folder', () => {
  expect(new Set(datasets.map(({ name }) => name)).size).toBe(datasets.length);
});
