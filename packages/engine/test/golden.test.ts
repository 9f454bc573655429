// Runs each golden/*.sql file in a session of its own, in a folder that holds a copy of golden/files.
// `vitest run golden.test -u` rewrites the blocks under `----`; review the diff. `-t NAME` picks a file.

import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtins } from '@skep/builtins';
import { formatter, typeName } from '@skep/core';
import { expect, onTestFinished, test } from 'vitest';
import { formatCell, formatGolden, type GoldenCase, isOrdered, parseGolden } from '../../../oracle/src/golden-file.js';
import { openEngine, type RowSet } from '../src/index.js';

const GOLDEN = join(import.meta.dirname, 'golden');

/** The names of the columns and then the rows, sorted unless the statement gives them an order. A plan stands bare. */
async function rowLines(sql: string, { columns, batches }: RowSet): Promise<string[]> {
  const isPlan = /^explain\b/i.test(sql);
  const cells = columns.map(({ type }) => {
    const format = formatter(type);
    return (value) => (isPlan ? value : formatCell(value === null ? null : format(value), typeName(type)));
  });
  const rows: string[] = [];
  for await (const batch of batches) for (const row of batch) rows.push(row.map((v, i) => cells[i](v)).join(' | '));
  if (isPlan) return rows;
  const keepsOrder =
    /^(?:show|desc|describe|set)\b/i.test(sql) || isOrdered(sql.replace(/\b(sort|cluster) by/gi, 'order by'));
  return [columns.map(({ name }) => name).join(' | '), ...(keepsOrder ? rows : rows.sort())];
}

test.each(readdirSync(GOLDEN).filter((name) => name.endsWith('.sql')))('%s', async (name) => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'skep-golden-')));
  cpSync(join(GOLDEN, 'files'), folder, { recursive: true });
  const lines: string[] = [];
  const engine = await openEngine({
    builtins,
    workingDirectory: folder,
    warehouse: join(folder, 'warehouse'),
    settings: { 'hive.local.time.zone': 'UTC' },
    onNotice: (message) => lines.push(`notice: ${message}`),
  });
  onTestFinished(() => {
    engine.close();
    rmSync(folder, { recursive: true });
  });

  const file = parseGolden(readFileSync(join(GOLDEN, name), 'utf8'));
  const cases: GoldenCase[] = [];
  for (const { preamble, sql } of file.cases) {
    await engine.execute(sql, {
      onRows: async (rows) => void lines.push(...(await rowLines(sql, rows))),
      onError: (error) => lines.push(`error: ${error.message}`),
    });
    const block = lines.splice(0).join('\n').replaceAll(folder, '.');
    cases.push({ preamble, sql, block: block === '' ? undefined : block });
  }
  await expect(formatGolden({ ...file, cases })).toMatchFileSnapshot(join(GOLDEN, name));
});
