import { describe, expect, it } from 'vitest';
import { scene } from './scene.js';

const ESCAPES = ['..', '../../x', '/x', '..\\..\\x', 'catalog.json', '.skep', 'x'.repeat(300), '\ud800'];

describe('nothing reaches outside the warehouse', () => {
  it('by a partition value', async () => {
    const { engine, run, rows, files } = await scene({ warehouse: 'a/b/wh' });
    await run('CREATE TABLE t (n int) PARTITIONED BY (`..` string)');
    for (const value of ESCAPES) await engine.query('INSERT INTO t VALUES (1, ?)', [value]);
    expect((await rows('SELECT `..` FROM t WHERE n = 1')).flat().sort()).toEqual(ESCAPES.toSorted());
    expect(files().filter((name) => !name.startsWith('a/b/wh/t/'))).toEqual(['a/b/wh/catalog.json']);
  });

  it("by a table's or a database's name", async () => {
    const { run, rows, files } = await scene({ warehouse: 'a/b/wh' });
    await run('CREATE DATABASE `/`');
    for (const name of ESCAPES.flatMap((table) => [`default.\`${table}\``, `\`/\`.\`${table}\``])) {
      await run(`CREATE TABLE ${name} AS SELECT 1`);
      expect(await rows(`SELECT * FROM ${name}`)).toEqual([[1]]);
    }
    expect(files().filter((name) => !name.startsWith('a/b/wh/'))).toEqual([]);
  });

  it('by a path in the catalog', async () => {
    const { run, failure, read, write } = await scene();
    await run('CREATE TABLE t AS SELECT 1');
    write('wh/catalog.json', read('wh/catalog.json').replace('"path":"t/', '"path":"../'));
    expect(await failure('DROP TABLE t')).toMatch(/catalog.json is damaged.*it lists the file \.\.\//);
  });
});

it.each(['SELECT * FROM t', 'CREATE TABLE t (n int)', 'DROP TABLE t'])(
  'refuses a newer catalog untouched: %s',
  async (sql) => {
    const { failure, write, contents } = await scene();
    write('wh/catalog.json', '{"formatVersion":2}');
    write('wh/.skep/journal', 't/0123456789abcdef-rows');
    write('wh/t/0123456789abcdef-rows', '1\n');
    const before = contents();
    expect(await failure(sql)).toBe(
      './wh/catalog.json has format version 2, and this skep reads up to 1. Upgrade skep, or choose another folder with --warehouse.',
    );
    expect(contents()).toEqual(before);
  },
);

describe('mounts', () => {
  const mounts = { 'hdfs://nn': 'all', 'hdfs://nn/logs': 'logs', '/skep-no-such/hive': 'hive' };

  it('map tables, loads and outputs by the longest prefix', async () => {
    const { run, write, read } = await scene({ mounts });
    write('logs/day=1/part', 'logged\n');
    write('all/logs2/part', 'loaded\n');
    await run(`
      CREATE EXTERNAL TABLE t (s string) PARTITIONED BY (day int) LOCATION 'hdfs://nn/logs/';
      MSCK REPAIR TABLE t;
      LOAD DATA INPATH 'hdfs://nn/logs2/*' INTO TABLE t PARTITION (day=2);
      INSERT OVERWRITE DIRECTORY '/skep-no-such/hive/out' SELECT s FROM t ORDER BY day`);
    expect([read('logs/day=2/part'), read('hive/out/000000_0')]).toEqual(['loaded\n', 'logged\nloaded\n']);
  });

  it('are applied afresh in each run, and an unmapped URI shows the flag', async () => {
    const { run, failure, open, write } = await scene();
    write('data/t/part', '1\n');
    await run("CREATE EXTERNAL TABLE t (n int) LOCATION 's3://bucket/t'");
    expect(await failure('SELECT * FROM t')).toBe(
      's3://bucket/t is not on this machine. Map it to a local folder with --mount s3://bucket=DIR.',
    );
    expect(await (await open({ mounts: { 's3://bucket': 'data' } })).rows('SELECT * FROM t')).toEqual([[1]]);
  });

  it('cannot be left by way of ..', async () => {
    const { failure } = await scene({ mounts });
    expect(await failure("INSERT OVERWRITE DIRECTORY 'hdfs://nn/../x' SELECT 1")).toBe(
      'hdfs://nn/../x leads out of ./all, where hdfs://nn is mounted.',
    );
  });
});

it('describes a table that was given from outside, and does not change it', async () => {
  const { engine, rows, failure, write } = await scene();
  write('s.csv', 'zip,n\n007,1.5\n');
  await engine.addFile('s', 's.csv');
  engine.addRows('r', [{ ok: true }]);
  const described = async (name) => (await rows(`DESCRIBE ${name}`)).map((row) => row.join('').trim().split(/ +/));
  expect((await described('s'))[0]).toEqual(['zip', 'string']);
  expect(await described('r')).toEqual([['ok', 'boolean']]);
  expect(await rows('SHOW TABLES')).toEqual([['r'], ['s']]);
  expect(await failure('TRUNCATE TABLE s')).toBe('s was given from outside, and can only be read.');
});
