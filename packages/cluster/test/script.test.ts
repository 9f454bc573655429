import { readFileSync } from 'node:fs';
import { builtins } from '@skep/builtins';
import { definitionOf } from '@skep/core';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { ownFunctions } from '../../engine/src/bind/own-functions.js';
import { describeStep, printScript, translateJob } from '../src/index.js';
import type { Target } from '../src/stage.js';
import { NOT_IN_HIVE } from '../src/translate/cluster-functions.js';
import { fixture } from './cases.js';
import { newEngine } from './simulation.js';

const engine = await newEngine();
afterAll(() => engine.close());

const INIT = `ADD JAR '${fixture('functions.ts')}';
  CREATE TABLE t (a STRING, b STRING, n INT, tags ARRAY<BINARY>) PARTITIONED BY (dt STRING);
  CREATE TABLE u (a STRING);`;

const jobOf = (text: string, target: Target = 'spark') =>
  translateJob(engine, { init: [{ name: 'init', text: INIT }], main: [{ name: 'job', text }] }, { target });
const scriptOf = async (text: string, target?: Target) => printScript(await jobOf(text, target), 'hdfs:///jobs/');
const summaryOf = async (text: string, target?: Target) => (await jobOf(text, target)).steps.slice(1).map(describeStep);

it("passes a statement through if it calls only Hive's functions, and leaves out the DDL of -i", async () => {
  expect(await scriptOf('SET hive.local.time.zone=Asia/Shanghai;\nselect  upper(a) from t', 'hive')).toBe(
    `-- Made by skep for Hive. Each TRANSFORM runs one stage of job.mjs.
ADD FILE hdfs:///jobs/job.mjs;
SET hive.local.time.zone=Asia/Shanghai;

-- job:2: passed through
select  upper(a) from t;\n`,
  );
  expect(await scriptOf('select 1')).toContain('SET spark.sql.ansi.enabled=false;\n');
});

it('tells Spark where Hive puts NULLs, in queries, windows and views', async () => {
  const passed = async (text: string, target?: Target) => (await jobOf(text, target)).steps.at(-1)?.sql[0];
  const query = `select rank() over (order by n desc rows 1 preceding), 'order by a' -- note
    from t order by if(n > \${x}, a, 'é'), b nulls first, \`n\` asc limit 3`;
  expect(await passed(`set hivevar:x=1000; ${query}`)).toMatch(
    /n desc NULLS FIRST rows 1 preceding\), 'order by a'\s+from t order by if\(n > 1000, a, 'é'\) NULLS LAST, b nulls first, `n` asc NULLS LAST limit 3$/,
  );
  expect(await passed('create view v as select a from t order by a')).toMatch(/order by a NULLS LAST$/);
  expect(await passed('select a from t order by a', 'hive')).toMatch(/order by a$/);
  expect(await passed('set hive.default.nulls.last=false; select a from t order by a')).toMatch(/order by a$/);
});

it('translates whatever the target lacks, even if the call is folded away or in a view', async () => {
  const script = `select same('x');
    select mask_hash(a) from t;
    create view v as select request_path(a) as p from t;
    select * from v;
    drop view v`;
  expect(await summaryOf(script)).toEqual([
    'job:1: translated, for same',
    'job:2: translated, for mask_hash',
    'job:3: kept in the bundle, for request_path',
    'job:4: translated, for request_path',
    'job:5: kept in the bundle',
  ]);
  expect((await summaryOf(script, 'hive'))[1]).toBe('job:2: passed through');
});

it('knows which of our functions Hive lacks', () => {
  const hive = readFileSync(new URL('../../../oracle/golden/functions.txt', import.meta.url), 'utf8').split('\n');
  const ours = [...builtins.map(definitionOf), ...ownFunctions];
  const names = ours.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  // CASE is syntax.
  expect(new Set(names.filter((name) => !hive.includes(name) && name !== 'case'))).toEqual(NOT_IN_HIVE);
});

it("takes the script's DDL over a table that a local run left", async () => {
  await engine.run('CREATE DATABASE d; CREATE TABLE d.old (x INT)');
  expect(await scriptOf('CREATE DATABASE d; CREATE TABLE d.old (y STRING); SELECT same(y) FROM d.old')).toContain(
    'FROM `d`.`old`',
  );
});

it('gives each insert the columns that its head names', async () => {
  const script = await scriptOf(
    "from u insert into t partition (dt = 'x') (n, a) select 1, same(a) insert into u select a",
  );
  expect(script.match(/^insert.*\n.*/gm)).toEqual([
    "insert into t partition (dt = 'x') (n, a)\nSELECT c0 AS `n`, c1 AS `a`",
    'insert into u\nSELECT c0 AS `a`',
  ]);
});

describe('pruning stays in the SQL', () => {
  it.each([
    ["dt = '1' and n > 2 and same(b) = 'x'", "`a`, `b`) WHERE (`dt` = '1') AND (`n` > 2)"],
    ["dt between '1' and '2'", "`a`) WHERE (`dt` >= '1') AND (`dt` <= '2')"],
    ["substr(dt, 1, 7) = '1'", "`a`, `dt`) WHERE (substr(`dt`, 1, 7) = '1')"],
    ['dt = date_sub(current_date, 1)', '`a`, `dt`) WHERE (CAST(`dt` AS date) = date_sub(current_date(), 1))'],
    ["b = 'it\\'s; --'", "`a`) WHERE (`b` = 'it\\'s; --')"],
  ])('%s', async (condition, expected) => {
    const script = await scriptOf(`select same(a) from t where ${condition}`);
    expect(/AS string\), (.*)\n[\s\S]*?FROM `t`\n *(.*)/.exec(script)?.slice(1).join(' ')).toBe(expected);
  });
});

it('leaves the environment to be read when the job runs', async () => {
  vi.stubEnv('DAY', 'secret');
  const job = await jobOf(`insert into t partition (dt = '\${env:DAY}')
    select same(upper('\${env:DAY}')), b, n, tags from t where dt < '\${env:DAY}'`).finally(() => vi.unstubAllEnvs());
  const script = printScript(job, 'file:///job');
  expect(script.match(/'\$\{env:DAY\}'/g)).toHaveLength(3);
  expect(script + JSON.stringify(job.stages)).not.toMatch(/secret/i);
});

describe('refusals', () => {
  it.each([
    ['spark', `select same(a) from t limit \${env:N}`, 'The environment is read when the job runs'],
    ['spark', 'select same(current_user())', 'current_user() would give the user who made the bundle.'],
    ['spark', 'from (select same(uuid()) as a) r insert into u select a insert into u select a', 'different rows'],
    ['spark', 'create temporary table x (a int)', 'Spark has no CREATE TEMPORARY TABLE.'],
    ['spark', 'explain select same(a) from t', 'The cluster cannot run EXPLAIN with same.'],
    ['spark', "create temporary function f as 'a.B'", "No loaded module exports a function as 'a.B'."],
    [
      'spark',
      'from u insert into u select same(a) insert into u select a',
      'A later insert of this statement reads default.u.',
    ],
    ['hive', 'select same(a), tags from t', 'The type array<binary> cannot pass to or from Hive unharmed.'],
  ] as const)('%s: %s', async (target, sql, message) => {
    await expect(jobOf(sql, target)).rejects.toThrow(message);
  });
});
