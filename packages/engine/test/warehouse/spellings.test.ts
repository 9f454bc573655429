import { expect, it } from 'vitest';
import { scene } from './scene.js';

it('writes a decimal to a CSV table without padding, as Hive does', async () => {
  const { run, rows } = await scene();
  await run(`CREATE TABLE t ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'
    AS SELECT CAST(n AS decimal(10, 2)) AS d FROM (VALUES (6.2), (10), (0)) AS numbers (n)`);
  expect(await rows('SELECT * FROM t')).toEqual([['6.2'], ['10'], ['0']]);
});

it('reads hexadecimal doubles from a text table', async () => {
  const { run, rows, write } = await scene();
  write('in.txt', '0x1p3\n-0X.8P-1\n0x10\n');
  await run("CREATE TABLE t (d double); LOAD DATA LOCAL INPATH 'in.txt' INTO TABLE t");
  expect(await rows('SELECT * FROM t')).toEqual([[8], [-0.25], [null]]);
});
