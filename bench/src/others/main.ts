// pnpm bench:others [--size 100m] [--runs 3] [--json FILE]

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { markdownTable, measureEach, positiveInteger, publish, runCommand } from '../command.js';
import { prepare } from '../datasets/dataset.js';
import { withScratch } from '../paths.js';
import { bundleProgram, skep } from '../run/contestants.js';
import { measure } from '../run/measure.js';
import { timeNode } from '../run/process.js';
import { checkSameRows, readRows } from '../run/same-rows.js';
import type { SessionResults } from '../run/spark.js';
import { seconds } from '../run/tables.js';
import { megabytes, parseSize } from '../size.js';
import type { AlasqlJob } from './alasql-process.js';
import { QUERIES, type Query } from './queries.js';
import { timeHive, timeSpark } from './sessions.js';

const NOTES = `- skep, DuckDB and AlaSQL are whole processes, start-up included. Spark and Hive are the query alone, in a warm session.
- AlaSQL has one thread. It queries objects that hand-written code reads from the files, with only the columns used.
- Spark 4.1 runs as \`local[2]\` over Hive text tables, and has run each query once before.
- Hive 4.1 has run each query once before, on 1 MB. It is not at its best: the oracle's JVM has only the C1 compiler and the serial collector, and Tez runs one task at a time with 8 MB buffers. Vectorization is turned back on.`;

interface Timing {
  readonly query: string;
  readonly engine: string;
  readonly seconds: number;
}

/** Leaves skep's rows in a file, for the other engines to be checked against. */
async function expectedRows(query: Query, size: number, scratch: string): Promise<string> {
  const [dataset] = query.data;
  const ours = skep(query, { tables: [{ dataset, folder: await prepare(dataset, size) }], scratch });
  ours.run();
  return ours.answer();
}

async function timeSkepAndDuckdb(size: number, runs: number): Promise<Timing[]> {
  const timings: Timing[] = [];
  for (const query of QUERIES) {
    const result = await measure(query, { size, runs });
    timings.push(
      { query: query.name, engine: 'skep', seconds: result.skep.wallSeconds },
      { query: query.name, engine: 'DuckDB', seconds: Number(result.rival?.wallSeconds) },
    );
  }
  return timings;
}

async function timeAlasql(size: number, scratch: string): Promise<SessionResults> {
  const program = bundleProgram('others/alasql-process.ts', join(scratch, 'alasql.mjs'));
  const output = join(scratch, 'alasql.tsv');
  const results: SessionResults = {};
  for (const { name, data, alasql } of QUERIES) {
    const job: AlasqlJob = { ...alasql, folder: await prepare(data[0], size) };
    const { wallSeconds } = timeNode(['--max-old-space-size=8192', program, JSON.stringify(job)], scratch, output);
    results[name] = { seconds: [wallSeconds], rows: readRows(output, true) };
  }
  return results;
}

function timeChecked(
  engine: string,
  size: number,
  time: (scratch: string) => Promise<SessionResults>,
): Promise<Timing[]> {
  return withScratch(async (scratch) => {
    const results = await time(scratch);
    const theirs = join(scratch, 'rival.tsv');
    for (const query of QUERIES) {
      writeFileSync(theirs, results[query.name].rows.map((row) => `${row}\n`).join(''));
      await checkSameRows(await expectedRows(query, size, scratch), theirs, false);
    }
    return QUERIES.map(({ name }) => ({ query: name, engine, seconds: results[name].seconds[0] }));
  });
}

function table(timings: readonly Timing[]): string {
  const engines = [...new Set(timings.map(({ engine }) => engine))];
  const rows = QUERIES.map(({ name }) => {
    const row = timings.filter(({ query }) => query === name);
    const ours = row.find(({ engine }) => engine === 'skep');
    const ratio = (timing: Timing): string =>
      ours === undefined || timing === ours ? '' : ` (${(timing.seconds / ours.seconds).toFixed(1)}×)`;
    return [name, ...row.map((timing) => seconds(timing.seconds) + ratio(timing))];
  });
  return markdownTable(['query', ...engines], rows);
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      size: { type: 'string', default: '100m' },
      runs: { type: 'string', default: '3' },
      json: { type: 'string' },
    },
  });
  const [size, runs] = [parseSize(values.size), positiveInteger('--runs', values.runs)];
  const heats: { name: string; time(): Promise<Timing[]> }[] = [
    { name: 'skep and DuckDB', time: () => timeSkepAndDuckdb(size, runs) },
    { name: 'AlaSQL', time: () => timeChecked('AlaSQL', size, (scratch) => timeAlasql(size, scratch)) },
    { name: 'Spark', time: () => timeChecked('Spark', size, (scratch) => timeSpark(QUERIES, size, scratch)) },
    { name: 'Hive', time: () => timeChecked('Hive', size, () => timeHive(QUERIES, size)) },
  ];
  const { results, failures } = await measureEach(heats, ({ time }) => time());
  const method = `${megabytes(size)} a query; in brackets, the time relative to skep's; runs: ${runs} of skep and DuckDB, 1 of the rest.`;
  publish({ tables: [table(results.flat()), NOTES], method, results: results.flat(), failures }, values.json);
});
