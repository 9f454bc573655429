// For a longer search: SKEP_SEEDS=100-200 vitest run against-duckdb

import { DuckDBInstance } from '@duckdb/node-api';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openEngine } from '../../src/index.js';
import { type Draw, QueryGenerator } from './query-generator.js';

const QUERIES_PER_SEED = 75;
const [FIRST_SEED, LAST_SEED] = (process.env.SKEP_SEEDS ?? '1-4').split('-').map(Number);
const SEEDS = Array.from({ length: LAST_SEED - FIRST_SEED + 1 }, (_, i) => FIRST_SEED + i);

function drawFrom(seed: number): Draw {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 30_000 });
  let next = 0;
  return (bound) => numbers[next++ % numbers.length] % bound;
}

/** Few different values, so that there are duplicates and NULLs everywhere. */
function tableStatements(draw: Draw): string[] {
  const number = () => ['NULL', 0, 1, 1, 2, 3][draw(6)];
  const row = () => `(${number()}, ${number()}, ${['NULL', "''", "'x'", "'y'"][draw(4)]})`;
  return [
    ...['a', 'b', 'c', 'vacant'].map((name) => `CREATE TABLE ${name} (i int, j int, s string)`),
    ...[
      ['a', 10],
      ['b', 5],
      ['c', 1],
    ].map(([name, length]) => `INSERT INTO ${name} VALUES ${Array.from({ length }, row)}`),
  ];
}

function lines(sql: string, rows: unknown[][]): string[] {
  const texts = rows.map((row) => row.map(String).join('|'));
  return /NULLS (FIRST|LAST)$/.test(sql) ? texts : texts.sort();
}

test.each(SEEDS)('random queries give the rows that DuckDB gives, seed %i', async (seed) => {
  const draw = drawFrom(seed);
  const engine = await openEngine();
  const instance = await DuckDBInstance.create(':memory:', { threads: '1' });
  const duckdb = await instance.connect();
  onTestFinished(() => {
    engine.close();
    duckdb.closeSync();
    instance.closeSync();
  });
  for (const sql of tableStatements(draw)) {
    await engine.query(sql);
    await duckdb.run(sql);
  }

  let withRows = 0;
  for (let i = 0; i < QUERIES_PER_SEED; i++) {
    const sql = new QueryGenerator(draw).statement();
    const expected = (await duckdb.runAndReadAll(sql.replace(/LEFT (SEMI|ANTI)/g, '$1'))).getRows();
    const actual = await engine.query(sql).then(({ rows }) => lines(sql, rows.map(Object.values)), String);
    expect.soft(actual, sql).toEqual(lines(sql, expected));
    if (expected.length > 0) withRows++;
  }
  expect(withRows).toBeGreaterThan(QUERIES_PER_SEED / 3);
});
