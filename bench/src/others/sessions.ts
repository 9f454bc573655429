// The engines that take many seconds to start, and so are timed inside a warm session.

import { HiveSession } from '@skep/oracle/hive-client';
import { socketPath, withHive } from '@skep/oracle/hive-server';
import { prepare } from '../datasets/dataset.js';
import { createTable } from '../run/contestants.js';
import { runOnSpark, type SessionResults } from '../run/spark.js';
import type { Query } from './queries.js';

const HIVE_WARM_UP_BYTES = 1e6;

async function definition({ data: [dataset] }: Query, size: number): Promise<string> {
  // Spark would take a table that names no format for Parquet.
  const asText = { ...dataset, hive: `${dataset.hive} stored as textfile` };
  return createTable({ dataset: asText, folder: await prepare(dataset, size) });
}

export async function timeSpark(queries: readonly Query[], size: number, scratch: string): Promise<SessionResults> {
  const setup: string[] = [];
  for (const query of queries) setup.push(await definition(query, size));
  const contest = { setup, queries: Object.fromEntries(queries.map(({ name, hive }) => [name, hive])), runs: 1 };
  const flags = ['--master', 'local[2]', '--driver-memory', '2g', '--conf', 'spark.sql.shuffle.partitions=2'];
  return runOnSpark(contest, flags, scratch);
}

async function rowsOf(session: HiveSession, statement: string): Promise<string[]> {
  const answer = await session.statement(statement);
  if (answer.kind === 'error') throw new Error(`Hive refused ${statement}\n${answer.message}`);
  return answer.kind === 'rows' ? answer.rows.map((row) => row.map((cell) => cell ?? 'NULL').join('\t')) : [];
}

async function timeOnHive(session: HiveSession, query: Query, size: number): Promise<SessionResults[string]> {
  await rowsOf(session, await definition(query, size));
  const started = performance.now();
  const rows = await rowsOf(session, query.hive);
  const seconds = (performance.now() - started) / 1000;
  // The table is external, so its files stay.
  await rowsOf(session, `drop table ${query.data[0].name}`);
  return { seconds: [seconds], rows };
}

export function timeHive(queries: readonly Query[], size: number): Promise<SessionResults> {
  return withHive(async () => {
    const session = await HiveSession.open(socketPath);
    try {
      // The oracle turns off this default of Hive's.
      await rowsOf(session, 'set hive.vectorized.execution.enabled=true');
      for (const query of queries) await timeOnHive(session, query, HIVE_WARM_UP_BYTES);
      const results: SessionResults = {};
      for (const query of queries) results[query.name] = await timeOnHive(session, query, size);
      return results;
    } finally {
      session.close();
    }
  });
}
