// Queries that must give the same rows locally, in the simulation, on Spark and on Hive.

import { fileURLToPath } from 'node:url';

export const fixture = (name: string): string => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

export const SETUP = `
  ADD JAR '${fixture('functions.ts')}';
  ADD FILE '${fixture('word.txt')}';
  SET hive.local.time.zone=Asia/Shanghai;
  SET test.mark=!;
  CREATE TABLE sales (id INT, city STRING, amount INT) PARTITIONED BY (dt STRING) STORED AS PARQUET;
  INSERT INTO sales PARTITION (dt)
  SELECT n, if(n % 11 = 0, NULL, concat('c', n % 7)), n * 37 % 101, concat('2024-01-0', 1 + n % 3)
  FROM (SELECT up_to(300)) numbers;
  CREATE TABLE cities STORED AS PARQUET AS
  SELECT concat('c', n) AS city, n % 2 AS region FROM (SELECT up_to(8)) numbers;
  CREATE TABLE odd STORED AS PARQUET AS SELECT awkward();
  CREATE TABLE small (flag BOOLEAN, tiny TINYINT, ratio FLOAT, code CHAR(4), name VARCHAR(8), nothing STRING);
  INSERT INTO small (name, flag, tiny, ratio, code) SELECT same(city), region = 1, -region, region / 3, city FROM cities;
`;

export const QUERIES: Readonly<Record<string, string>> = {
  'a scalar function': "SELECT id, same(city) FROM sales WHERE dt = '2024-01-02' AND amount > 90 ORDER BY id",
  'an aggregate': 'SELECT city, spread(amount), count(DISTINCT dt), avg(amount) FROM sales GROUP BY city ORDER BY city',
  'an aggregate of no rows': "SELECT spread(amount), count(*) FROM sales WHERE dt = 'never'",
  'a join': `SELECT c.city, count(s.id), sum(region) FROM sales s FULL JOIN cities c ON same(s.city) = c.city
    GROUP BY c.city ORDER BY 1`,
  'a subquery': 'SELECT id FROM sales WHERE amount >= (SELECT spread(amount) FROM sales) ORDER BY id',
  'a window': `SELECT id, rank() OVER (PARTITION BY city ORDER BY amount), spread(amount) OVER (PARTITION BY city)
    FROM sales ORDER BY id LIMIT 5, 20`,
  'a table function': 'SELECT city, n FROM cities LATERAL VIEW OUTER up_to(region * 2) u AS n ORDER BY city, n',
  'a union': `SELECT name FROM (SELECT same(city) AS name FROM cities UNION ALL SELECT dt FROM sales WHERE id < 3) u
    ORDER BY name`,
  'an added file and a setting': 'SELECT greeting(city) FROM cities ORDER BY 1 LIMIT 2',
  'the time zone and the current time': `SELECT from_unixtime(region), same(city), current_date > '2025-01-01'
    FROM cities ORDER BY 2 LIMIT 2`,
  'one time for all tasks': 'SELECT count(DISTINCT same(concat(current_timestamp, substr(dt, 1, 4)))) FROM sales',
  'random values': 'SELECT count(DISTINCT same(uuid())) FROM sales',
  'a text table': 'SELECT *, same(name) FROM small ORDER BY name LIMIT 2',
  nanoseconds: `SELECT max(CAST(same(concat(dt, ' 01:02:03.123456789')) AS TIMESTAMP)) FROM sales`,
  'awkward values': 'SELECT *, same(text), hex(bytes) FROM odd ORDER BY id',
  'awkward values, as the cluster itself sees them': `SELECT id, hex(text), hex(bytes), size(list), hex(list[0]),
    hex(lookup[9].label), lookup[1].ids[0], CAST(seen AS STRING), CAST(born AS STRING), amount > 0 FROM odd ORDER BY id`,
};
