import { defineUdf, t } from '@skep/core';
import { describe, expect, it } from 'vitest';
import { scene } from './scene.js';

const CSV = "ROW FORMAT DELIMITED FIELDS TERMINATED BY ','";
const FOREIGN =
  'Cannot overwrite ./out: it holds mine.txt, which skep did not write. Move your files away, or choose another folder.';

describe('a value that is awkward in text', () => {
  it.each(['a\nb', 'a,b', '\\N'])(
    '%j is refused by a format that cannot hold it, and nothing changes',
    async (text) => {
      const { engine, run, contents } = await scene();
      await run(`CREATE TABLE t (s string, n int) ${CSV}; INSERT INTO t VALUES ('old', 1)`);
      const before = contents();
      await expect(engine.query("INSERT OVERWRITE TABLE t VALUES ('fine', 2), (?, 3)", [text])).rejects.toThrow(
        /^Column s holds .*ESCAPED BY|^Column s holds .*PARQUET/,
      );
      expect(contents()).toEqual(before);
    },
  );
});

describe("the user's files", () => {
  it.each([
    "INSERT OVERWRITE DIRECTORY 'out' SELECT 'new'",
    "INSERT OVERWRITE TABLE t SELECT 'new'",
    "LOAD DATA LOCAL INPATH 'in.txt' OVERWRITE INTO TABLE t",
    'TRUNCATE TABLE t',
    "CREATE TABLE u LOCATION 'out' AS SELECT 'new'",
  ])('are not replaced by %s', async (sql) => {
    const { run, failure, write, contents } = await scene();
    write('out/mine.txt', 'mine\n');
    write('in.txt', 'new\n');
    await run("CREATE TABLE t (s string) LOCATION 'out'");
    const before = contents();
    expect(await failure(sql)).toBe(FOREIGN);
    expect(contents()).toEqual(before);
  });

  it.each(['DROP TABLE t', 'ALTER TABLE t DROP PARTITION (p=1)', 'DROP DATABASE d CASCADE'])(
    "outlast %s, and skep's do not",
    async (sql) => {
      const { run, write, files } = await scene();
      write('out/p=1/mine.txt', 'mine\n');
      await run("CREATE DATABASE d; USE d; CREATE TABLE t (s string) PARTITIONED BY (p int) LOCATION 'out'");
      await run(`INSERT INTO t VALUES ('ours', 1); ${sql}`);
      expect(files('out')).toEqual(['p=1/mine.txt']);
    },
  );

  it('include an output that was edited', async () => {
    const { run, failure, write } = await scene();
    await run("INSERT OVERWRITE DIRECTORY 'out' SELECT 'ours'");
    write('out/000000_0', 'ours, with notes\n');
    expect(await failure("INSERT OVERWRITE DIRECTORY 'out' SELECT 1")).toBe(FOREIGN.replace('mine.txt', '000000_0'));
  });

  it("do not include yesterday's output from another warehouse", async () => {
    const { run, open, read } = await scene();
    await run("INSERT OVERWRITE DIRECTORY 'out' SELECT 'old'");
    await (await open({ warehouse: 'other' })).run("INSERT OVERWRITE DIRECTORY 'out' SELECT 'new'");
    expect(read('out/000000_0')).toBe('new\n');
  });

  it('are copied by LOAD DATA, even without LOCAL', async () => {
    const { run, rows, write, read } = await scene();
    write('in.txt', 'a\n');
    await run("CREATE TABLE t (s string); LOAD DATA INPATH 'in.txt' INTO TABLE t");
    expect(read('in.txt')).toBe('a\n');
    write('in.txt', 'b\n');
    expect(await rows('SELECT * FROM t')).toEqual([['a']]);
  });
});

describe('a loaded file', () => {
  const load = async (columns: string, content: string | Uint8Array) => {
    const made = await scene();
    made.write('in.txt', content);
    await made.run(`CREATE TABLE t ${columns}; LOAD DATA LOCAL INPATH 'in.txt' INTO TABLE t`);
    return made;
  };

  it('keeps a quoted line break within its row', async () => {
    const { rows } = await load(
      "(a int, b string, c int) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'",
      '1,"up\ndown",9\n',
    );
    expect(await rows('SELECT * FROM t')).toEqual([['1', 'up\ndown', '9']]);
  });

  it('in GBK is an error until the table says so', async () => {
    const { run, rows, failure } = await load('(s string)', Buffer.from('610ab0cdd6d00a', 'hex'));
    expect(await failure('SELECT * FROM t')).toMatch(/in\.txt line 2.*serialization\.encoding/);
    await run("ALTER TABLE t SET SERDEPROPERTIES ('serialization.encoding'='GBK')");
    expect(await rows('SELECT * FROM t')).toEqual([['a'], ['巴中']]);
  });

  it('gives one notice for all fields of the wrong type', async () => {
    const { rows, notices } = await load('(n int)', '1\nx\ny\n');
    expect(await rows('SELECT * FROM t')).toEqual([[1], [null], [null]]);
    expect(notices).toEqual([expect.stringMatching(/^2 values were read as NULL.*in\.txt line 2/)]);
  });
});

it('refuses an unset variable before the overwrite runs', async () => {
  const { run, rows, failure } = await scene();
  await run("CREATE TABLE t AS SELECT 'mon' AS dt");
  expect(await failure("INSERT OVERWRITE TABLE t SELECT * FROM t WHERE dt = '${dt}'")).toMatch(/\bdt\b.*--hivevar/);
  expect(await rows('SELECT * FROM t')).toEqual([['mon']]);
});

describe.each([
  ['a table', ''],
  ['a partitioned table', 'PARTITIONED BY (p)'],
  ['an outside folder', "LOCATION 'out'"],
  ['outside partitions', "PARTITIONED BY (p) LOCATION 'out'"],
])('%s', (_, clauses) => {
  const create = `CREATE TABLE t ${clauses} AS SELECT n, n % 2 AS p FROM numbers`;
  const numbers = Array.from({ length: 20_000 }, (_, n) => ({ n }));
  const failLate = defineUdf({
    name: 'fail_late',
    args: [t.int],
    returns: t.int,
    evaluate: (n) => {
      if (n === numbers.length - 1) throw new Error('the last row');
      return n;
    },
  });

  it('is unchanged, with nothing left over, after a function throws', async () => {
    const { engine, run, failure, contents } = await scene({ functions: [failLate] });
    engine.addRows('numbers', numbers, { n: 'int' });
    await run(create);
    const before = contents();
    const sql = 'INSERT OVERWRITE TABLE t SELECT n, 7 FROM numbers UNION ALL SELECT fail_late(n), 1 FROM numbers';
    expect(await failure(sql)).toContain('the last row');
    expect(contents()).toEqual(before);
  });

  it('can be overwritten from itself', async () => {
    const { engine, run, rows, strays } = await scene();
    engine.addRows('numbers', numbers, { n: 'int' });
    await run(`${create}; INSERT OVERWRITE TABLE t SELECT n + 1, 1 - p FROM t`);
    expect(await rows('SELECT count(*), min(n), max(n) FROM t')).toEqual([[20_000n, 1, 20_000]]);
    expect(strays()).toEqual([]);
  });
});

it('keeps the files of a query that is still being read', async () => {
  const { engine, run, open, strays } = await scene();
  await run('CREATE TABLE t AS SELECT 1 AS n');
  const stream = await engine.stream('SELECT * FROM t');
  await (await open()).run('INSERT OVERWRITE TABLE t VALUES (2)');
  const seen = [];
  for await (const row of stream) seen.push(row);
  expect(seen).toEqual([{ n: 1 }]);
  await run('INSERT INTO t VALUES (3)');
  expect(strays()).toEqual([]);
});
