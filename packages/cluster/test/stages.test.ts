import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { translateJob } from '../src/index.js';
import { QUERIES, SETUP } from './cases.js';
import { inProcess, newEngine, rowsOf, simulate } from './simulation.js';

const engine = await newEngine();
beforeAll(() => engine.run(SETUP));
const [{ random }, { randomUUID }] = [Math, crypto];
afterAll(() => {
  engine.close();
  // Tasks replace these.
  Math.random = random;
  crypto.randomUUID = randomUUID;
});

const jobOf = (text: string) =>
  translateJob(engine, { init: [], main: [{ name: 'job.hql', text }] }, { target: 'spark', encodeResults: true });

const MORE = {
  'grouping sets': 'SELECT city, dt, spread(amount) FROM sales GROUP BY ROLLUP (city, dt) ORDER BY 1, 2, 3',
  'grouping sets of no rows': 'SELECT city, spread(id), count(*) FROM sales WHERE id < 0 GROUP BY ROLLUP (city)',
  'many groups':
    'SELECT count(*), sum(s) FROM (SELECT n, spread(n) + n AS s FROM (SELECT city FROM cities LIMIT 1) c, cities d LATERAL VIEW up_to(if(d.city = "c1", 70000, 1)) u AS n GROUP BY n) g',
  'a join with no keys': 'SELECT id, c.city FROM sales s LEFT JOIN cities c ON same(s.city) > c.city ORDER BY 1, 2',
  'a right join with no keys':
    'SELECT id, c.city FROM sales s RIGHT JOIN cities c ON same(s.city) > c.city ORDER BY 1, 2',
  'NOT IN': 'SELECT city FROM cities WHERE same(city) NOT IN (SELECT city FROM sales WHERE id < 4) ORDER BY 1',
  'NOT IN with a NULL': 'SELECT city FROM cities WHERE same(city) NOT IN (SELECT city FROM sales) ORDER BY 1',
  'a constant in a key':
    "SELECT count(*) FROM sales s JOIN cities c ON s.amount + 1.5 = c.region + 1.5 AND same(c.city) > ''",
  'set operations': 'SELECT same(city) FROM cities EXCEPT SELECT city FROM sales ORDER BY 1',
  'a window over all rows': 'SELECT same(city), row_number() OVER (ORDER BY city DESC) FROM cities ORDER BY 1',
  'a stateful function': 'SELECT id, same(city), rand(1) FROM (SELECT * FROM sales ORDER BY id) s ORDER BY id',
  'no columns': "SELECT count(*), same('a') FROM sales WHERE amount > 3",
  'a script': "SELECT TRANSFORM (same(city)) USING 'sort -r' AS name FROM cities",
  'no table': "SELECT same('a'), 1",
};

describe('stages give the rows of the local engine', () => {
  const cases = Object.entries({ ...QUERIES, ...MORE }).filter(([name]) => !/added file|cluster itself/.test(name));
  it.each(cases)('%s', async (_, sql) => {
    expect(await simulate(engine, await jobOf(sql))).toEqual(await rowsOf(engine, sql));
  });
});

it('gives the same rows on a retry, however the shuffle orders them', async () => {
  const job = await jobOf('SELECT collect_list(same(uuid())), collect_set(rand()) FROM sales');
  const first = await simulate(engine, job);
  expect(await simulate(engine, job, inProcess(job), true)).toEqual(first);
  expect(first[0].map((values) => new Set(values as unknown[]).size)).toEqual([300, 300]);
});

it('reads the clock and the environment when the job runs', async () => {
  const job = await jobOf(
    `SET hivevar:city=\${env:CITY}; SELECT CAST(current_date AS STRING), same(upper('\${city}'))`,
  );
  expect(await simulate(engine, job)).toEqual([['2030-01-02', 'C3']]);
});

it('does so inside views and macros too', async () => {
  const job = await jobOf(`CREATE TEMPORARY MACRO m() upper('\${env:CITY}');
    CREATE VIEW v AS SELECT concat(city, '\${env:CITY}') AS name FROM cities WHERE city = 'c1';
    SELECT name, m() FROM v`);
  expect(await simulate(engine, job)).toEqual([['c1c3', 'C3']]);
});

it('fails before Spark would drop the nanoseconds of a stored timestamp', async () => {
  const runTask = inProcess(
    await jobOf('CREATE TABLE times AS SELECT CAST(same(city) AS TIMESTAMP) AS seen FROM cities'),
  );
  expect(await runTask(1, '0\x012024-01-01 00:00:00.123456\n')).toBe('2024-01-01 00:00:00.123456\n');
  await expect(runTask(1, '0\x012024-01-01 00:00:00.1234567\n')).rejects.toThrow('end at microseconds');
});

it('aggregates before the shuffle, and merges in many tasks', async () => {
  const job = await jobOf('SELECT city, spread(amount) FROM sales GROUP BY city');
  const [runTask, lineCounts] = [inProcess(job), [] as number[]];
  await simulate(engine, job, (number, input) => {
    if (number === 2) lineCounts.push(input.split('\n').length - 1);
    return runTask(number, input);
  });
  expect(lineCounts.length).toBeGreaterThan(1);
  expect(lineCounts.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(3 * 8);
});

it('fails with the message of a function that throws', async () => {
  const job = await jobOf('SELECT explosive(id) FROM sales');
  await expect(simulate(engine, job)).rejects.toThrow('explosive(7) failed: seven is unlucky');
});

it('fails if the cluster sends a value that is not of the declared type', async () => {
  const runTask = inProcess(await jobOf('SELECT explosive(id) FROM sales'));
  await expect(runTask(1, '0\x01abc\n')).rejects.toThrow("The cluster's columns differ from those that were declared");
});

it('fails before a value would split a row of a text table', async () => {
  const runTask = inProcess(await jobOf('CREATE TABLE plain AS SELECT same(city) AS name FROM cities'));
  expect(await runTask(1, '0\x01a\tb\n')).toBe('a\tb\n');
  await expect(runTask(1, '0\x01a\\nb\n')).rejects.toThrow(
    `Column "name" holds 'a\\nb', which this text table cannot. Declare it STORED AS PARQUET.`,
  );
});
