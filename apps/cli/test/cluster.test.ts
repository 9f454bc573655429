import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SKEP, sandbox, udfModule } from './sandbox.js';

const TABLE = 'create table t (name string, n int) stored as parquet';
const BUNDLE = ['bundle', '--udf', 'f.ts', '-f', 'job.hql', '--target', 'spark', '--out', 'out'];

describe('skep bundle', () => {
  it('makes, of a lone file, a job whose stages run anywhere through pipes', () => {
    const { skep, folder, read } = sandbox({
      'f.ts': udfModule(
        'f',
        "console.log('noise'); process.stdout.write('noise'); return x + mark;",
        "import { mark } from './mark.ts';",
      ),
      'mark.ts': "export const mark: string = '!';",
      'job.hql': `${TABLE};\nselect count(*) from t;\nselect f(name), sum(n) from t group by f(name);`,
    });
    expect(skep(...BUNDLE)).toEqual({
      status: 0,
      stdout: '',
      stderr: `job.hql:1: passed through
job.hql:2: passed through
job.hql:3: translated, for f
Run it with: spark-sql -f out/job.sql\n`,
    });
    expect(read('out/job.sql')).toContain(`ADD FILE file://${folder}/out/job.mjs;\n`);

    const worker = sandbox().folder;
    cpSync(join(folder, 'out/job.mjs'), join(worker, 'job.mjs'));
    const task = (stage: string, input: string) =>
      spawnSync(process.execPath, ['job.mjs', stage], { cwd: worker, input, encoding: 'utf8' }).stdout;
    const blocks = task('1', '0\x01a\\nb\x011\n0\x01a\\nb\x012\n') + task('1', '0\x01a\\nb\x014\n');
    expect(task('2', blocks.replace(/^(\d+)\t/gm, '0\x01$1\x01'))).toBe('a\\nb!\x017\n');
  });

  it('replaces an earlier bundle, and no other file', () => {
    const { skep, read } = sandbox({ 'job.sql': 'select 1', 'word.txt': 'hello' });
    const bundleTo = (out: string) => skep('bundle', '-S', '-e', 'add file word.txt', '--target', 'hive', '--out', out);
    expect([bundleTo('out').status, bundleTo('out').status, read('out/files/word.txt')]).toEqual([0, 0, 'hello']);
    expect(bundleTo('.').stderr).toBe('error: job.sql is not part of a bundle. Choose another folder for --out.\n');
  });

  it('refuses a native addon by name', () => {
    const { skep, list } = sandbox({
      'f.ts': udfModule('f', "return require('fast').run(x);"),
      'node_modules/fast/index.js': "exports.run = (x) => require('./fast.node').run(x);",
      'node_modules/fast/fast.node': '',
      'job.hql': `${TABLE}; select f(name) from t`,
    });
    expect(skep(...BUNDLE).stderr).toMatch(/fast\/fast\.node is a native addon, which cannot be shipped to a cluster/);
    expect(list()).not.toContain('out');
  });
});

describe('skep --engine spark', () => {
  /** A spark-sql that runs this JavaScript, in which `stage` runs a task of the bundle. */
  function withSpark(body: string | undefined, ...args: string[]) {
    const program = `#!${process.execPath}
      const args = process.argv.slice(2);
      const job = args.at(-1).replace('job.sql', 'job.mjs');
      const stage = (input) => require('child_process').spawnSync(process.execPath, [job, '1'], { input, encoding: 'utf8' });
      ${body}`;
    const { folder } = sandbox({
      'f.ts': udfModule('f', "if (x === 'bad') throw new Error('no good'); return x;"),
      ...(body === undefined ? {} : { 'bin/spark-sql': program }),
    });
    if (body !== undefined) chmodSync(join(folder, 'bin/spark-sql'), 0o755);
    const all = [
      SKEP,
      '--engine',
      'spark',
      '--udf',
      'f.ts',
      '-e',
      `${TABLE}; select f(name) as name, n from t`,
      ...args,
    ];
    const env = { ...process.env, SPARK_HOME: folder };
    const { status, stdout, stderr } = spawnSync(process.execPath, all, { cwd: folder, env, encoding: 'utf8' });
    return { status, stdout, stderr: stderr.replaceAll(folder, 'HOME') };
  }

  it('passes arguments as they are, and prints the rows in any format', () => {
    const body = `const rows = args.slice(0, 4).map((arg, i) => '0\\x01' + arg + '\\x01' + i + '\\n').join('');
      process.stdout.write('x\\ty\\nskep.result\\t1\\n' + stage(rows).stdout + 'skep.result\\tend\\n');`;
    expect(withSpark(body, '--master', 'local[2]', '--conf', 'a=$HOME; b', '--format', 'csv')).toEqual({
      status: 0,
      stdout: 'name,n\n--master,0\nlocal[2],1\n--conf,2\n"a=$HOME; b",3\n',
      stderr: '',
    });
  });

  it("shows a function's message, and not Spark's stack traces", () => {
    const body = `console.error('Job aborted: ' + stage('0\\x01bad\\x011\\n').stderr + '\\tat org.apache'); process.exit(1);`;
    const { status, stderr } = withSpark(body);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^error: A task failed on Spark.\n-e:1:\d+: error: f\('bad'\) failed: no good\n.*\n.*\^\n$/);
  });

  it('says that Spark is missing', () => {
    expect(withSpark(undefined).stderr).toBe(
      'error: Cannot find HOME/bin/spark-sql. Point SPARK_HOME at the folder in which Spark is installed.\n',
    );
  });

  it('says that the workers have no Node', () => {
    const body = `console.error('Subprocess exited with status 127. Error: /bin/bash: line 1: node: command not found');
      process.exit(1);`;
    expect(withSpark(body).stderr).toBe(
      `error: Spark's workers cannot run "node". Install Node 20 or later there, or ship it and give --node.\n`,
    );
  });
});
