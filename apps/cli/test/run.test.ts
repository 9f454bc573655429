import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { printed, SKEP, sandbox } from './sandbox.js';

describe('running scripts', () => {
  it('prints as Hive does, and makes no warehouse for a query', () => {
    const { skep, list } = sandbox();
    const sql = "select 1, null, 1e10, array('a', null), map('k', 1.50)";
    expect(skep('-e', sql)).toEqual(printed('1\tNULL\t1.0E10\t["a",null]\t{"k":1.5}\n'));
    expect(list()).toEqual([]);
  });

  it('reads SQL from stdin', () => {
    expect(sandbox().pipe('select 1;\nselect 2')).toEqual(printed('1\n2\n'));
  });

  it('takes SQL that begins with a comment', () => {
    expect(sandbox().skep('-e', '-- first;\nselect "a;b"')).toEqual(printed('a;b\n'));
  });

  it("takes variables and settings in each of Hive's spellings, after -i", () => {
    const { skep } = sandbox({
      'init.hql': 'set hivevar:e=5',
      'job.hql': 'select ${a}, ${b}, ${c}, ${hiveconf:d}, ${e}',
    });
    const flags = ['-hivevar', 'a=1', '-d', 'b=2', '--define', 'c=3', '-hiveconf', 'd=4'];
    expect(skep('-f', 'job.hql', '-i', 'init.hql', '-S', ...flags)).toEqual(printed('1\t2\t3\t4\t5\n'));
  });

  it('keeps tables between runs, and starts in --database', () => {
    const { skep, list } = sandbox();
    skep('-e', 'create database shop; create table shop.t as select 7 as n');
    expect(skep('--database', 'shop', '-e', 'select n from t')).toEqual(printed('7\n'));
    expect(list()).toEqual(['skep-warehouse']);
  });

  it('reads a cluster path through --mount', () => {
    const sql = "create external table t (n int) location 'hdfs://nn/logs/t'; select n from t";
    expect(sandbox({ 'local/t/a': '3\n' }).skep('--mount', 'hdfs://nn/logs=local', '-e', sql)).toEqual(printed('3\n'));
  });

  it('reads a file with no DDL, from a path or from stdin', () => {
    const csv = 'id,city\n007,巴中\n';
    const { skep, pipe } = sandbox({ 'a.csv': csv });
    expect(skep('--table', 'a=a.csv', '-e', 'select city, id from a')).toEqual(printed('巴中\t007\n'));
    expect(pipe(csv, '--table', 'a=-', '-e', 'select city, id from a')).toEqual(printed('巴中\t007\n'));
  });

  it('echoes statements to stderr with -v', () => {
    expect(sandbox().skep('-v', '-d', 'n=1', '-e', 'select ${n};')).toEqual({
      ...printed('1\n'),
      stderr: 'select 1\n',
    });
  });

  it('stops a query quietly when its reader goes, and finishes the script', async () => {
    const { folder, skep } = sandbox();
    const many = '(select explode(split(space(99999), " ")) as x)';
    const sql = `select a.x, 1 from ${many} a cross join ${many} b; create table t as select 1 as n`;
    const child = spawn(process.execPath, [SKEP, '-e', sql], { cwd: folder });
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
    expect(skep('-e', 'select n from t')).toEqual(printed('1\n'));
  });

  it('has a version, and help that fits a screen', () => {
    const { skep } = sandbox();
    expect(skep('--version').stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
    expect(skep('-H').stdout).toMatch(/^(.{0,80}\n){10,23}$/);
    expect(skep('help')).toEqual(skep('--help'));
  });
});

describe('bad input', () => {
  it('stops at the first error, and points at it', () => {
    expect(sandbox({ 'job.hql': "select 1;\nselect '城市', nope;\nselect 3" }).skep('-f', 'job.hql')).toEqual({
      status: 1,
      stdout: '1\n',
      stderr: expect.stringMatching(
        /^job.hql:2:14: error: .*nope.*\n {2}2 \| select '城市', nope;\n {4}\| {16}\^{4}\n$/,
      ),
    });
  });

  it.each([['--force'], ['--hiveconf', 'hive.cli.errors.ignore=true']])(
    'goes on with %s, and still fails',
    (...flags) => {
      expect(sandbox().skep(...flags, '-e', 'select nope; select 2')).toMatchObject({ status: 1, stdout: '2\n' });
    },
  );

  it.each([
    [['--warehose', 'x'], 2, 'Unknown option --warehose. Did you mean --warehouse?'],
    [['-e'], 2, '-e needs a value.'],
    [['--output', '--force'], 2, '--output needs a value.'],
    [['--hivevar', 'day'], 2, '--hivevar takes NAME=VALUE, but was given "day".'],
    [['--format', 'xml'], 2, 'Unknown format "xml". Choose from table, tsv, csv, jsonl, markdown, excel.'],
    [['job.hql'], 2, 'Unexpected argument "job.hql". Run a script with -f FILE, or SQL with -e SQL.'],
    [['--syntax'], 2, '--syntax is for skep check.'],
    [['check'], 2, 'No script was given to check.'],
    [['--table', 't=-'], 2, 'Stdin cannot hold both a table and the SQL. Give the SQL with -e or -f.'],
    [['-f', 'nope.hql'], 1, 'Cannot read nope.hql: no such file or directory.'],
    [['-f', 'gbk.hql'], 1, 'gbk.hql line 1 is not valid UTF-8. Save it as UTF-8, or convert it with iconv.'],
    [['--database', 'nope', '-e', 'select 1'], 1, 'Unknown database "nope".'],
  ])('refuses %j', (args, status, message) => {
    const { skep } = sandbox({ 'gbk.hql': Uint8Array.of(0x2d, 0x2d, 0xb0, 0xcd) });
    expect(skep(...args)).toEqual({ status, stdout: '', stderr: `error: ${message}\n` });
  });
});

describe('skep check', () => {
  it('reports every error, follows DDL across files, and writes nothing', () => {
    const { skep, list } = sandbox({
      'ddl.hql': "create table t (a int); load data local inpath 'absent' into table t;",
      'job.hql': 'select b from t;\nselect a from t;\nselect from;',
    });
    const { status, stdout, stderr } = skep('check', 'ddl.hql', 'job.hql');
    expect(stderr.match(/^\S+(?=: error)/gm)).toEqual(['job.hql:1:8', 'job.hql:3:8']);
    expect({ status, stdout, files: list() }).toEqual({ status: 1, stdout: '', files: ['ddl.hql', 'job.hql'] });
  });

  it('runs no code that a script names', () => {
    const { skep, list } = sandbox({
      'f.ts': "import { writeFileSync } from 'node:fs'; writeFileSync('ran', '');",
      'job.hql': "add jar ./f.ts; create temporary function g as 'a.B'; select f(1), g(2), count(*)",
    });
    expect(skep('check', 'job.hql')).toEqual({ status: 0, stdout: '', stderr: 'No errors.\n' });
    expect(list()).toEqual(['f.ts', 'job.hql']);
  });

  it('only parses with --syntax', () => {
    const { skep } = sandbox({ 'job.hql': 'set hivevar:t=elsewhere; select a from ${t}' });
    expect(skep('check', '--syntax', '-S', 'job.hql')).toEqual(printed(''));
  });
});
