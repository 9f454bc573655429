// The command lines that a case becomes.

import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sqlLiteral } from '@skep/core';
import { buildSync } from 'esbuild';
import type { Case, LibraryCall } from '../cases/case.js';
import { type Dataset, filesIn } from '../datasets/dataset.js';
import { duckdbString } from '../duckdb-sql.js';
import { SKEP, sourcePath } from '../paths.js';
import type { DuckdbJob } from './duckdb-process.js';
import type { LibraryJob } from './library-process.js';
import { timeNode, type Usage } from './process.js';

export interface Table {
  readonly dataset: Dataset;
  readonly folder: string;
}

export interface Setting {
  readonly tables: readonly Table[];
  readonly scratch: string;
  readonly threads?: number;
  /** How many objects `addRows` gets. */
  readonly objects?: number;
}

export interface Contestant {
  run(): Usage;
}

export interface Answering extends Contestant {
  /** The file that holds the rows of the run just made. */
  answer(): string;
}

export function createTable({ dataset: { name, hive, properties = {} }, folder }: Table): string {
  const pairs = Object.entries(properties).map((pair) => pair.map(sqlLiteral).join(' = '));
  const ending = pairs.length === 0 ? '' : ` tblproperties (${pairs})`;
  return `create external table ${name} ${hive} location ${sqlLiteral(folder)}${ending}`;
}

/** Makes JavaScript of a child process, so that it does not pay for loading TypeScript. Packages stay outside. */
export function bundleProgram(source: string, outfile: string): string {
  const format = outfile.endsWith('.mjs') ? 'esm' : 'cjs';
  buildSync({
    entryPoints: [sourcePath(source)],
    outfile,
    format,
    bundle: true,
    platform: 'node',
    packages: 'external',
  });
  return outfile;
}

export function skep(benchmark: Case, setting: Setting): Answering {
  return benchmark.library === undefined
    ? cli(benchmark, setting)
    : library(benchmark.library, benchmark.hive, setting);
}

function library(call: LibraryCall, sql: string, { tables, scratch, threads, objects = 0 }: Setting): Answering {
  const program = bundleProgram('run/library-process.ts', join(scratch, 'library.mjs'));
  const rows = join(scratch, 'skep.tsv');
  const settings = { ...(threads !== undefined && { 'skep.threads': String(threads) }) };
  const job: LibraryJob = { call, definitions: tables.map(createTable).join(';\n'), sql, objects, settings };
  return { run: () => timeNode([program, JSON.stringify(job)], scratch, rows), answer: () => rows };
}

function cli({ hive, flags = [], readBack }: Case, { tables, scratch, threads }: Setting): Answering {
  const warehouse = join(scratch, 'warehouse');
  const rows = join(scratch, 'skep.tsv');
  const args = [SKEP, '--warehouse', warehouse, ...flags];
  if (threads !== undefined) args.push('--threads', String(threads));
  let definitions = '';
  for (const table of tables) {
    const { dataset, folder } = table;
    if (dataset.hive === undefined) args.push('--table', `${dataset.name}=${join(folder, readdirSync(folder)[0])}`);
    else definitions += `${createTable(table)};\n`;
  }
  return {
    run() {
      rmSync(warehouse, { recursive: true, force: true });
      return timeNode([...args, '-e', definitions + hive], scratch, rows);
    },
    answer() {
      if (readBack !== undefined) timeNode([...args, '-e', readBack], scratch, rows);
      return rows;
    },
  };
}

/** One for each form of the query. */
export function duckdb(benchmark: Case, setting: Setting): (Answering & { query: string })[] {
  const { tables, scratch, threads, objects = 0 } = setting;
  const { hive, duckdb: queries = [hive], ordered = false, javascript = false, library: call } = benchmark;
  const program = bundleProgram('run/duckdb-process.ts', join(scratch, 'duckdb.cjs'));
  const rows = join(scratch, 'duckdb.tsv');
  const settings = {
    preserve_insertion_order: String(ordered),
    autoinstall_known_extensions: 'false',
    ...(threads !== undefined && { threads: String(threads) }),
  };
  return queries.map((query) => {
    // Unlike a view, a common table expression costs nothing unless the query uses it.
    const sources = tables.map(
      ({ dataset, folder }) => `${dataset.name} as not materialized (from ${dataset.duckdb(filesIn(folder))})`,
    );
    const body = tables.reduce(
      (text, { dataset, folder }) => text.replaceAll(`$${dataset.name}`, () => filesIn(folder)),
      query,
    );
    const select = `${sources.length === 0 ? '' : `with ${sources}`} ${body}`;
    const copy = `copy (${select}) to ${duckdbString(rows)}
      (format csv, header false, delimiter '\t', quote '', escape '', nullstr 'NULL')`;
    const job: DuckdbJob = { sql: call === undefined ? copy : select, settings, javascript, call, objects };
    return {
      query,
      run() {
        rmSync(rows, { force: true });
        return timeNode([program, JSON.stringify(job)], scratch, call === undefined ? join(scratch, 'stdout') : rows);
      },
      answer: () => rows,
    };
  });
}

export function bareNode({ scratch }: Setting): Contestant {
  return { run: () => timeNode(['-e', '0'], scratch, join(scratch, 'stdout')) };
}
