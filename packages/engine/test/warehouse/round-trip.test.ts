import { typeName } from '@skep/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyTable, anyText } from '../formats/arbitrary.js';
import { context } from '../formats/files.js';
import { scene } from './scene.js';

const RUNS = { seed: 11, numRuns: Number(process.env.SKEP_PROPERTY_RUNS ?? 40) };
const options = { warehouse: undefined, settings: { 'hive.local.time.zone': context.timeZone } };

/** Struct fields are quoted, as their names may hold anything. */
const declared = (type) => typeName(type).replace(/([\w.]+):/g, '`$1`:');

it.each(['', 'STORED AS PARQUET', 'STORED AS ORC'])(
  'any value of any type reads back equal from a table %s',
  async (clause) => {
    const { engine, run } = await scene(options);
    const storable = anyTable().filter(({ columns }) => columns.every(({ type }) => !/void/.test(typeName(type))));
    const property = fc.asyncProperty(storable, async ({ columns, rows }) => {
      const objects = rows.map((row) => Object.fromEntries(columns.map(({ name }, i) => [name, row[i]])));
      engine.addRows('given', objects, Object.fromEntries(columns.map(({ name, type }) => [name, declared(type)])));
      await run(`DROP TABLE t; CREATE TABLE t LIKE given ${clause}; INSERT INTO t SELECT * FROM given`);
      expect((await engine.query('SELECT * FROM t')).rows).toEqual(objects);
    });
    await fc.assert(property, RUNS);
  },
);

it.each(['', "LOCATION 'out'"])('any text comes back as the value of a partition %s', async (clause) => {
  const { engine, run, rows } = await scene(options);
  const short = anyText.filter((text) => text !== '');
  const texts = [...new Set(fc.sample(short, RUNS))];
  engine.addRows(
    'given',
    texts.map((p, n) => ({ n, p })),
  );
  await run(`CREATE EXTERNAL TABLE t PARTITIONED BY (p) ${clause} AS SELECT n, p FROM given`);
  await run('CREATE TABLE model LIKE t; DROP TABLE t');
  await run(`CREATE EXTERNAL TABLE t LIKE model ${clause}; MSCK REPAIR TABLE t`);
  expect((await rows('SELECT p FROM t ORDER BY n')).flat()).toEqual(texts);
});

it.each([
  "(a int NOT NULL DEFAULT 1 COMMENT 'it\\'s\\n', `b c` map<string,struct<`x y`:char(2)>>, CHECK (a > 0), UNIQUE (a) DISABLE)",
  "(a int) COMMENT '表' PARTITIONED BY (p date) CLUSTERED BY (a) INTO 2 BUCKETS STORED AS ORC TBLPROPERTIES ('k'='v')",
  "(a int) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\001' NULL DEFINED AS '' LOCATION 'hdfs://nn/t'",
])('SHOW CREATE TABLE makes the same table again: %s', async (definition) => {
  const { run, rows } = await scene(options);
  const shown = async () => [(await rows('SHOW CREATE TABLE t')).join('\n'), await rows('DESCRIBE FORMATTED t')];
  await run(`CREATE TABLE t ${definition}`);
  const first = await shown();
  await run(`DROP TABLE t; ${first[0]}`);
  expect(await shown()).toEqual(first);
});
