import { spawnSync } from 'node:child_process';
import { closeSync, openSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { printed, SKEP, sandbox } from './sandbox.js';

describe('--format', () => {
  const print = (format: string, sql: string) => sandbox().skep('--format', format, '-e', sql);

  it('aligns a table under Chinese text, and escapes control characters', () => {
    expect(print('table', "select '巴中' as city, 5 as n union all select 'a\\033\\n', 100 order by n")).toEqual(
      printed(`+-----------+-----+
| city      |   n |
+-----------+-----+
| 巴中      |   5 |
| a\\u001b\\n | 100 |
+-----------+-----+
`),
    );
  });

  it('tells NULL from the empty string in CSV', () => {
    const sql = `select null as a, '' as b, 'x,"y"\\n' as c, unhex('ff') as d, array(cast(1.5 as decimal(3,2))) as e`;
    expect(print('csv', sql)).toEqual(printed('a,b,c,d,e\n,"","x,""y""\n",/w==,[1.50]\n'));
  });

  it('keeps every digit and every column in JSON lines', () => {
    const sql = "select 9007199254740993 as id, 2 as id, map(1, date '2024-02-29') as m, double('NaN') as x";
    expect(print('jsonl', sql)).toEqual(printed('{"id":9007199254740993,"id_1":2,"m":{"1":"2024-02-29"},"x":"NaN"}\n'));
  });

  it('keeps text as text in Markdown', () => {
    expect(print('markdown', "select 'a|<b>\\n' as my_text, 1 as n")).toEqual(
      printed('| my_text | n |\n| --- | ---: |\n| a\\|\\<b><br> | 1 |\n'),
    );
  });

  it('gives a spreadsheet nothing to run or round', () => {
    expect(print('excel', "select '=1+1' as `@a`, -5 as b, '007' as c, 9007199254740993 as d, '中' as e")).toEqual(
      printed("\ufeff'@a,b,c,d,e\r\n'=1+1,-5,'007,'9007199254740993,中\r\n"),
    );
  });

  it('keeps every kind of formula from a spreadsheet', () => {
    const sql = "select '+1' a, ' -x' b, '\\t@x' c, double('-Infinity') d, '=\"a\",1' e";
    expect(print('excel', sql).stdout).toBe(`\ufeffa,b,c,d,e\r\n'+1,' -x,"'\t@x",'-Infinity,"'=""a"",1"\r\n`);
  });

  it("prints Hive's header when asked", () => {
    const sql = 'select *, a, a + 1 from (select 1 as a) t;';
    const script = `set hive.cli.print.header=true; ${sql} set hive.resultset.use.unique.column.names=false; ${sql}`;
    expect(print('tsv', script)).toEqual(printed('t.a\ta\t_c2\n1\t1\t2\na\ta\t_c2\n1\t1\t2\n'));
  });
});

describe('--output', () => {
  it('replaces the file', () => {
    const { skep, read, list } = sandbox({ out: 'old' });
    expect(skep('--output', 'out', '-e', 'select 1; select 2')).toEqual(printed(''));
    expect([read('out'), list()]).toEqual(['1\n2\n', ['out']]);
  });

  it('takes its format from the name, and refuses a name that promises another', () => {
    const { skep, read, list } = sandbox();
    skep('--output', 'out.csv', '-e', 'select 1 a, 2 b');
    expect(skep('--output', 'out.parquet', '-e', 'select 1').stderr).toContain('cannot write .parquet files');
    expect([read('out.csv'), list()]).toEqual(['a,b\n1,2\n', ['out.csv']]);
  });

  it('is never the file that stdin comes from', () => {
    const { read, folder } = sandbox({ 'in.csv': 'a\n1\n' });
    const input = openSync(join(folder, 'in.csv'), 'r');
    const args = [SKEP, '--table', 't=-', '--output', 'in.csv', '-e', 'select 2'];
    const { status } = spawnSync(process.execPath, args, { cwd: folder, stdio: [input] });
    closeSync(input);
    expect([status, read('in.csv')]).toEqual([1, 'a\n1\n']);
  });

  it.each([[[]], [['--force']]])('leaves the file as it was when a statement fails, with %j', (flags) => {
    const { skep, read, list } = sandbox({ out: 'old' });
    expect(skep(...flags, '--output', 'out', '-e', 'select 1; select nope').status).toBe(1);
    expect([read('out'), list()]).toEqual(['old', ['out']]);
  });

  it.each([
    ['-f', 'data/in.csv'],
    ['-e', 'source data/in.csv'],
    ['-e', 'add file data/in.csv'],
    ['--table', 't=data/*.csv', '-e', 'select 1'],
    ['-e', "create external table t (a string) location 'data'; select * from t"],
    ['-e', "create table t (a string); load data local inpath 'data' into table t"],
  ])('is never an input, even through a link: %s %s', (...args) => {
    const { skep, read, folder } = sandbox({ 'data/in.csv': 'select 1\n' });
    symlinkSync('data/in.csv', join(folder, 'link'));
    expect(skep('--output', 'link', ...args).stderr).toContain("would overwrite one of this run's inputs");
    expect(read('data/in.csv')).toBe('select 1\n');
  });
});
