import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { builtins } from '@skep/builtins';
import { definitionOf } from '@skep/core';
import { beforeAll, describe, expect, it } from 'vitest';
import { HIVE_BUT_NOT_SPARK, NOT_IN_HIVE } from '../../src/translate/cluster-functions.js';
import { fixture, QUERIES } from '../cases.js';
import { installSpark } from './install-spark.js';
import { EXAMPLES_OUTPUT, EXAMPLES_SCRIPT, type Outcome, queriesScript, workplace } from './scripts.js';

const env = installSpark();
const QUICK_JVM = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';
const TWO_EXECUTORS = [
  ...['--master', 'local-cluster[2,1,1024]'],
  ...[
    'spark.ui.enabled=false',
    'spark.sql.shuffle.partitions=3',
    // Spark would otherwise give such small shuffles one task.
    'spark.sql.adaptive.enabled=false',
    `spark.driver.extraJavaOptions=${QUICK_JVM}`,
    `spark.executor.extraJavaOptions=${QUICK_JVM}`,
  ].flatMap((conf) => ['--conf', conf]),
];

describe('skep bundle with Node shipped along, then spark-sql -f', () => {
  const { folder, run, skep } = workplace(`ADD FILE '${process.execPath}';\n${EXAMPLES_SCRIPT}\nSHOW FUNCTIONS;`, env);
  let printed: string;

  beforeAll(async () => {
    expect(
      await skep('bundle', '-S', '-f', 'job.hql', '--target', 'spark', '--out', 'the bundle', '--node', './node'),
    ).toMatchObject({
      stderr: '',
    });
    const sparkSql = join(env.SPARK_HOME, 'bin', 'spark-sql');
    const { failed, stdout, stderr } = await run(
      sparkSql,
      ...TWO_EXECUTORS,
      '-f',
      join(folder, 'the bundle', 'job.sql'),
    );
    expect(failed, stderr).toBe(false);
    // Spark echoes each SET.
    printed = stdout.replace(/^(?:spark|hive)\.\S+\t.*\n/gm, '');
  });

  it('prints the expected output of the five example workflows', () => {
    expect(printed.slice(0, EXAMPLES_OUTPUT.length)).toBe(EXAMPLES_OUTPUT);
  });

  it('has every function that we leave to it', () => {
    const known = new Set([...printed.split('\n'), ...NOT_IN_HIVE, ...HIVE_BUT_NOT_SPARK]);
    const names = builtins.map(definitionOf).flatMap(({ name, aliases }) => [name, ...aliases]);
    expect(names.filter((name) => !known.has(name))).toEqual([]);
  });
});

describe('skep --engine spark', () => {
  const KILLED = 'a job that loses an executor';
  const queries = {
    ...QUERIES,
    [KILLED]: `SELECT city, await_kill(spread(amount), '\${env:WORKPLACE}') FROM sales GROUP BY city ORDER BY city`,
  };
  const headed = Object.entries(queries).map(([name, sql]) => [name, `SELECT same('${name}') AS heading; ${sql}`]);
  const script = `${queriesScript(Object.fromEntries(headed))}SELECT same('a throw') AS heading;\nSELECT explosive(id) FROM sales;`;
  const { folder, skep } = workplace(script, env);
  const args = ['-f', 'job.hql', '--udf', fixture('victim.ts'), '--format', 'jsonl'];
  let [local, spark]: Outcome[] = [];
  let killed = '';

  async function killAnExecutor(isOver: () => boolean) {
    const note = join(folder, 'executor');
    while (!existsSync(note) || !readFileSync(note, 'utf8').endsWith('\n')) {
      if (isOver()) return;
      await setTimeout(100);
    }
    const pid = Number(readFileSync(note, 'utf8'));
    killed = execFileSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' });
    if (killed.includes('CoarseGrainedExecutorBackend')) process.kill(pid, 'SIGKILL');
    writeFileSync(join(folder, 'killed'), '');
  }

  beforeAll(async () => {
    const running = skep(...args, '-v', '--engine', 'spark', ...TWO_EXECUTORS).then((outcome) => (spark = outcome));
    await Promise.all([running, killAnExecutor(() => spark !== undefined)]);
    writeFileSync(join(folder, 'executor'), '');
    local = await skep(...args);
  });

  const rowsUnder = (name: string, { stdout }: Outcome) =>
    stdout.split(`{"heading":"${name}"}\n`)[1]?.split('{"heading"')[0];

  it.each(Object.keys(queries))('gives the rows of a local run for %s', (name) => {
    expect(rowsUnder(name, local), local.stderr).toBeTruthy();
    expect(rowsUnder(name, spark), spark.stderr.slice(-2000)).toBe(rowsUnder(name, local));
  });

  it('did lose that executor', () => {
    expect(killed).toContain('CoarseGrainedExecutorBackend');
    expect(spark.stderr).toMatch(/Lost executor \d/);
  });

  it('fails with the message of a function that throws', () => {
    expect(spark.failed).toBe(true);
    expect(spark.stderr).toMatch(
      /error: A task failed on Spark.\njob.hql:\d+:8: error: explosive\(7\) failed: seven is unlucky\n.*\n.*\n$/,
    );
  });
});
