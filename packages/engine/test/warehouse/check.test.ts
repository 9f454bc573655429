import { expect, it } from 'vitest';
import type { SkepError } from '../../src/index.js';
import { scene } from './scene.js';

const script = (...lines: string[]) => ({ name: 'job.hql', text: lines.join(';\n') });
const places = (errors: SkepError[]) => errors.map(({ line, column, message }) => `${line}:${column} ${message}`);

it('reports every error with its position, and follows DDL', async () => {
  const { engine } = await scene();
  const errors = await engine.check(
    script(
      'CREATE TABLE t (a int) PARTITIONED BY (p int)',
      'SELECT bb FROM t',
      'ALTER TABLE t ADD COLUMNS (bb int)',
      'ALTER TABLE t RENAME TO u',
      'SELECT bb FROM u',
      'INSERT INTO u PARTITION (q=1) VALUES (1, 2)',
      'DROP TABLE u',
      'DESCRIBE u',
    ),
  );
  expect(places(errors)).toEqual([
    '2:8 Unknown column "bb". The columns are a, p.',
    '6:26 default.u is partitioned by p, not by "q".',
    '8:10 Unknown table "u" in database default.',
  ]);
});

it('reads no data, writes nothing and runs no code', async () => {
  const onRead = (path: string) => read.push(path);
  const read: string[] = [];
  const { engine, run, write, contents } = await scene({ onRead });
  await run('CREATE TABLE kept AS SELECT 1 AS a');
  write('mine.mjs', 'throw new Error("loaded")');
  const before = contents();
  const errors = await engine.check(
    script(
      "ADD JAR './mine.mjs'",
      "CREATE EXTERNAL TABLE t (a string) PARTITIONED BY (p int) LOCATION 'hdfs://nn/t'",
      'MSCK REPAIR TABLE t',
      "LOAD DATA LOCAL INPATH 'absent' INTO TABLE t",
      'ALTER TABLE t PARTITION (p=1) RENAME TO PARTITION (p=2)',
      'CREATE TABLE made AS SELECT mine(a) AS b FROM t',
      "INSERT OVERWRITE DIRECTORY 'out' SELECT TRANSFORM (b) USING 'touch ran' FROM made",
      'INSERT OVERWRITE TABLE kept SELECT a + 1 FROM kept',
      'DROP TABLE kept',
    ),
  );
  expect([places(errors), read]).toEqual([[], []]);
  expect(contents()).toEqual(before);
});

it('only parses, if asked to', async () => {
  const { engine } = await scene();
  const errors = await engine.check(script('SELECT a FROM elsewhere', 'ALTER TABLE t ADD COLUMNS a'), {
    syntaxOnly: true,
  });
  expect(places(errors)).toEqual(['2:27 Expected "(", found "a".']);
});

it('points out where skep differs from Hive, which a run does not', async () => {
  const { engine, notices, write } = await scene();
  write('in.txt', '1\n');
  const job = script(
    "CREATE TABLE t (a int) LOCATION 'place'",
    "LOAD DATA INPATH 'in.txt' INTO TABLE t",
    "INSERT OVERWRITE DIRECTORY 'out' SELECT 1",
    'DROP TABLE t',
  );
  expect(await engine.check(job)).toEqual([]);
  await engine.run(job);
  expect(notices).toEqual([
    'job.hql:2:18: Without LOCAL, Hive moves these files. skep copies them.',
    'job.hql:3:28: Hive empties this folder. skep refuses if it holds files that skep did not write.',
    'job.hql:4:12: Hive deletes all that is in the LOCATION. skep deletes only the files that it wrote.',
  ]);
});

it('points out a comparison of a text with a bigint, and no other', async () => {
  const { engine, notices } = await scene();
  const job = script(
    'CREATE TABLE t (id bigint, n int, s string)',
    'SELECT id = n, n = s FROM t',
    'SELECT 1 FROM t a JOIN t b ON\na.id = b.s',
  );
  expect(await engine.check(job)).toEqual([]);
  await engine.run(job);
  expect(notices).toEqual([expect.stringMatching(/^job.hql:4:\d+: Hive refuses to compare a text with a bigint/)]);
});
