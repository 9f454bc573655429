// pnpm bench:cluster [--size 500m] [--runs 3] [--json FILE]

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { installSpark } from '@skep/cluster/install-spark';
import { sqlLiteral } from '@skep/core';
import { trafficBySite, USER_FUNCTIONS } from '../cases/headline.js';
import { markdownTable, positiveInteger, publish, runCommand } from '../command.js';
import { accessLog } from '../datasets/access-log.js';
import { prepare } from '../datasets/dataset.js';
import { SKEP, sourcePath, withScratch } from '../paths.js';
import { median } from '../run/process.js';
import { runOnSpark, type SessionResults } from '../run/spark.js';
import { megabytes, parseSize } from '../size.js';

const query = (prefix: string): string =>
  trafficBySite(`${prefix}_time(logged)`, `${prefix}_path(request)`, `${prefix}_site(referer)`);

function runContest(data: string, runs: number, cwd: string): SessionResults {
  const env = installSpark();
  const run = (command: string, ...args: string[]): unknown =>
    execFileSync(command, args, { cwd, env, stdio: ['ignore', 2, 2] });

  const table = `create external table ${accessLog.name} ${accessLog.hive} location ${sqlLiteral(data)}`;
  const script = `${table}; ${query('visit')}`;
  run(process.execPath, SKEP, 'bundle', '-S', ...USER_FUNCTIONS, '-e', script, '--target', 'spark', '--out', '.');
  const setup = readFileSync(join(cwd, 'job.sql'), 'utf8').split(';\n').slice(0, -1);
  const queries = { skep: setup.pop(), 'Java UDF': query('java'), 'Python UDF': query('python') };

  run(
    'javac',
    '-proc:none',
    '-cp',
    join(env.SPARK_HOME, 'jars', '*'),
    '-d',
    'classes',
    sourcePath('cluster/Visits.java'),
  );
  run('jar', 'cf', 'visits.jar', '-C', 'classes', '.');
  const flags = ['--master', 'local[*]', '--jars', 'visits.jar'];
  return runOnSpark({ setup, queries, runs }, flags, cwd, sourcePath('cluster/contest.py'));
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      size: { type: 'string', default: '500m' },
      runs: { type: 'string', default: '3' },
      json: { type: 'string' },
    },
  });
  const [size, runs] = [parseSize(values.size), positiveInteger('--runs', values.runs)];
  const data = await prepare(accessLog, size);
  const contestants = Object.entries(await withScratch(async (folder) => runContest(data, runs, folder)));
  const [[, skep]] = contestants;
  const failures = contestants
    .filter(([, { rows }]) => rows.length === 0 || !isDeepStrictEqual(rows, skep.rows))
    .map(([name]) => `${name}: its rows are none, or not those of skep.`);
  const results = contestants.map(([name, { seconds }]) => ({ name, seconds: median(seconds) }));
  const table = markdownTable(
    ['functions', 'seconds', 'time relative to skep'],
    results.map(({ name, seconds }) => [name, seconds.toFixed(1), `${(seconds / results[0].seconds).toFixed(2)}×`]),
  );
  const method = `${megabytes(size)} of access log; Spark 4.1 on all cores; median of ${runs} runs after a warm-up.`;
  publish({ tables: [table], method, results, failures }, values.json);
});
