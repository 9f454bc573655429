import { definitionOf } from '@skep/core';
// pnpm bench:functions [NAME...] [--rows 500000] [--json FILE]

import { parseArgs } from 'node:util';
import type { DuckDBConnection } from '@duckdb/node-api';
import { builtins } from '@skep/builtins';
import type { HiveFunction } from '@skep/core';
import { didYouMean } from '@skep/engine';
import { markdownTable, measureEach, positiveInteger, publish, runCommand } from '../command.js';
import { PEERS } from './peers.js';
import { timeDirect } from './time-direct.js';
import { openDuckdb, timeDuckdb } from './time-duckdb.js';
import { timeSql } from './time-sql.js';
import { workloadOf } from './workload.js';

/** Times are in nanoseconds a row. */
interface Timing {
  readonly name: string;
  readonly distinctCalls: number;
  readonly direct: number;
  readonly sql: number;
  readonly duckdb?: number;
  readonly ratio?: number;
}

const TRIAL_ROWS = 1000;

/** A slow function gets fewer rows, so that a pass takes about this many nanoseconds. */
const PASS = 100e6;

/** A time below this is lost in the noise of the scan, and would make any ratio to it huge. */
const RESOLUTION = 5;

async function measure(fn: HiveFunction, mostRows: number, connection: DuckDBConnection): Promise<Timing> {
  const { name } = definitionOf(fn);
  const workload = await workloadOf(fn);
  const rows = Math.min(mostRows, Math.ceil(PASS / (await timeDirect(workload, TRIAL_ROWS))));
  const direct = await timeDirect(workload, rows);
  const sql = await timeSql(workload, rows);
  const timing = { name, distinctCalls: workload.distinctCalls, direct, sql };
  const peer = PEERS.get(name);
  if (peer === undefined) return timing;
  const duckdb = await timeDuckdb(connection, peer, workload, rows);
  return { ...timing, duckdb, ratio: Math.max(sql, RESOLUTION) / Math.max(duckdb, RESOLUTION) };
}

function selectFunctions(names: readonly string[]): { name: string; fn: HiveFunction }[] {
  const all = builtins.map((fn) => ({ name: definitionOf(fn).name, fn }));
  const known = all.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no function "${unknown}".${didYouMean(unknown, known)}`);
  return all.filter(({ name }) => names.length === 0 || names.includes(name));
}

function table(timings: readonly Timing[]): string {
  const rows = timings.map(({ name, distinctCalls, direct, sql, duckdb, ratio }) => [
    name,
    ...[distinctCalls, direct, sql, duckdb].map((figure) => figure?.toFixed(0) ?? ''),
    ratio === undefined ? '' : `${ratio.toFixed(1)}×`,
  ]);
  return markdownTable(['function', 'distinct inputs', 'direct', 'SQL', 'DuckDB', 'SQL over DuckDB'], rows);
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { rows: { type: 'string', default: '500000' }, json: { type: 'string' } },
  });
  const rows = positiveInteger('--rows', values.rows);
  const connection = await openDuckdb();
  const { results, failures } = await measureEach(selectFunctions(positionals), ({ fn }) =>
    measure(fn, rows, connection),
  );
  results.sort((a, b) => (b.ratio ?? 0) - (a.ratio ?? 0) || b.sql - a.sql);
  const method = `Nanoseconds a row, net of the scan, on one thread and up to ${rows} rows.`;
  publish({ tables: [table(results)], method, results, failures }, values.json);
});
