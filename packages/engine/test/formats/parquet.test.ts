import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DuckDBInstance } from '@duckdb/node-api';
import { collections } from '@skep/builtins';
import { BIGINT } from '@skep/core';
import { afterAll, describe, expect, it } from 'vitest';
import { columnsOf, dataFile, read, scratch } from './files.js';
import { openSql } from './sql.js';

const { path, put, failure } = scratch();
const instance = await DuckDBInstance.create(':memory:', { threads: '1' });
const connection = await instance.connect();
afterAll(() => {
  connection.closeSync();
  instance.closeSync();
});

const duck = async (sql) => (await connection.runAndReadAll(sql)).getRowsJson();
const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}.parquet`, import.meta.url));

async function query(file, sql = 'select * from t') {
  const { engine, show } = await openSql({ settings: { 'hive.local.time.zone': 'America/Los_Angeles' } });
  await engine.addFile('t', file);
  return show(sql);
}

/** A value in HiveQL, the same in DuckDB's SQL, and as Hive prints it. */
const VALUES = [
  ['-127Y', '(-127)::tinyint', '-127'],
  ['300S', '300::smallint', '300'],
  ['9007199254740993L', '9007199254740993', '9007199254740993'],
  ['cast(1.1 as float)', '1.1::float', '1.1'],
  ['0.1D', '0.1::double', '0.1'],
  ['true', 'true', 'true'],
  ["'巴中😀'", "'巴中😀'", '巴中😀'],
  ["cast('ab' as binary)", "'ab'::blob", 'ab'],
  ['cast(-12.34 as decimal(4,2))', '-12.34', '-12.34'],
  ['cast(-1234567890.5 as decimal(18,3))', '(-1234567890.5)::decimal(18,3)', '-1234567890.500'],
  ['-12345678901234567890.123456789BD', '-12345678901234567890.123456789', '-12345678901234567890.123456789'],
  ["date '1500-03-01'", "date '1500-03-01'", '1500-03-01'],
  ["timestamp '1969-02-28 13:05:00.123456'", "timestamp '1969-02-28 13:05:00.123456'", '1969-02-28 13:05:00.123456'],
  ['array(1, null)', '[1, null]', '[1,null]'],
  ["map('k', array(array('a'), null))", "map {'k': [['a'], null]}", '{"k":[["a"],null]}'],
  ["array(named_struct('x', 1.5D, 'y', 'z'), null)", "[{x: 1.5::double, y: 'z'}, null]", '[{"x":1.5,"y":"z"},null]'],
];
const rowOf = (dialect) => `select ${VALUES.map((forms, i) => `${forms[dialect]} as c${i}`).join(', ')}`;
const NULLS = `select ${VALUES.map(() => 'null').join(', ')}`;

describe('Parquet', { timeout: 60_000 }, () => {
  it.each(['snappy', 'gzip', 'zstd', 'lz4_raw', 'brotli', 'uncompressed', 'snappy, parquet_version v2'])(
    'from DuckDB is read, with %s',
    async (codec) => {
      const file = path();
      await duck(`copy (${rowOf(1)} union all ${NULLS}) to '${file}' (format parquet, compression ${codec})`);
      expect(await query(file)).toEqual([
        VALUES.map((forms) => forms[2]).join('|'),
        VALUES.map(() => 'NULL').join('|'),
      ]);
    },
  );

  it.each(['v1', 'v2'])('from DuckDB is read across row groups and encodings, in %s', async (version) => {
    const file = path();
    const columns = `i, if(i % 7 = 0, null, 'k' || i % 5) s, 'u' || i u, i / 4 d, range(i % 3) l, (i * 999983)::ubigint big`;
    await duck(`copy (select ${columns} from range(9000) r(i)) to '${file}'
      (format parquet, row_group_size 4096, parquet_version ${version})`);
    const expected = await duck(
      `select concat_ws('|', i, ifnull(s, 'NULL'), u, d, replace(l::text, ' ', ''), big) from read_parquet('${file}')`,
    );
    expect(await query(file)).toEqual(expected.flat());
  });

  it('has its texts compared and grouped in place, with a dictionary or without', async () => {
    const file = path();
    const text = "if(i % 7 = 0, null, repeat(['a', 'é', '巴', '😀'][i % 4 + 1], i % 150) || i % 3000)";
    await duck(`copy (select i, ${text} s, '城' || (i % 5 + i // 2000) k from range(9000) r(i))
      to '${file}' (format parquet, row_group_size 4096)`);
    const sql = (table) => `select k, min(s), max(s), count(s), count(if(s < '巴巴', 1, null))
      from ${table} where k <> '城2' group by k order by k`;
    const byText = (table) => `select coalesce(s, '-'), count(*) from ${table} group by s order by 1`;
    for (const over of [sql, byText]) {
      const expected = await duck(over(`read_parquet('${file}')`));
      expect(await query(file, over('t'))).toEqual(expected.map((row) => row.join('|')));
    }
  });

  it.each(['snappy', 'gzip', 'uncompressed'])('is read by DuckDB, with %s', async (codec) => {
    const { show } = await openSql({ builtins: collections, warehouse: path(codec) });
    await show(`create table t stored as parquet tblproperties ('parquet.compression'='${codec}') as ${rowOf(0)};
      insert into t ${NULLS}`);
    expect(await duck(`from read_parquet('${path(codec)}/**/*.parquet') order by c0`)).toEqual(
      await duck(`${rowOf(1)} union all ${NULLS} order by c0`),
    );
  });

  it.each([
    ['spark', '13:05:00.123456'],
    ['spark-legacy', '13:05:00.123 America/Los_Angeles'],
  ])('from Spark is read: %s', async (name, time) => {
    expect(await query(fixture(name))).toEqual([
      `1|9007199254740993|巴中|-12.34|12345678901234567890.123456789|1500-03-01|2024-02-29 ${time}|[1,null]|{1:["a"]}|[{"x":1.5,"y":"z"}]`,
      'NULL|NULL|NULL|NULL|NULL|NULL|NULL|[]|{}|NULL',
    ]);
  });

  it('is matched to the DDL by name, and widened', async () => {
    const { show } = await openSql();
    expect(
      await show(`create table t (absent int, CITY string, tiny bigint, points array<struct<y:string>>) stored as parquet;
        load data local inpath '${fixture('spark')}' into table t; select * from t`),
    ).toEqual(['NULL|巴中|1|[{"y":"z"}]', 'NULL|NULL|NULL|NULL']);
  });

  it('is read only where a query needs it', async () => {
    const file = path('two.parquet');
    await duck(`copy (select 'first' a, 2 b) to '${file}'`);
    const damaged = put(readFileSync(file).fill(0xff, 4, 24));
    expect(await query(damaged, 'select b from t')).toEqual(['2']);
    expect(await failure(query(damaged))).toContain('FILE is a truncated or damaged Parquet file');
  });

  it("is checked against its pages' checksums", async () => {
    const bytes = readFileSync(fixture('spark'));
    bytes[bytes.indexOf('巴中') + 2] ^= 1;
    expect(await failure(query(put(bytes, 'flipped.parquet')))).toContain('a page does not match its checksum');
  });

  it.each([
    // A run of twenty levels of 0 is followed by one of twenty levels of 1.
    ['a level that cannot be', [40, 0, 40, 1], [40, 9, 40, 1], 'the NULLs of a page do not fit its values'],
    ['a run of a billion', [40, 0, 40, 1], [0xfe, 0xff, 0xff, 0xff, 7], 'a run is longer than its page'],
    // The footer's last 64-bit field of 40 is the row group's number of rows.
    ['too few rows in its footer', [0x16, 80], [0x16, 78], 'its row groups have too few rows'],
  ])('with %s is an error', async (_, before, after, message) => {
    const file = path();
    await duck(`copy (select if(i < 20, null, i * 1000) c from range(40) r(i))
      to '${file}' (format parquet, compression uncompressed)`);
    const bytes = readFileSync(file);
    bytes.set(after, bytes.lastIndexOf(Buffer.from(before)));
    expect(await failure(query(put(bytes)))).toContain(message);
  });

  it('gives all its rows or an error, whichever bit of its footer is flipped', async () => {
    const file = path();
    await duck(`copy (select i * 1000 c from range(40) r(i)) to '${file}' (format parquet, compression uncompressed)`);
    const bytes = readFileSync(file);
    const counts = new Set<number | string>();
    for (let at = bytes.length - 8 - bytes.readUInt32LE(bytes.length - 8); at < bytes.length - 8; at++) {
      for (let bit = 1; bit < 256; bit *= 2) {
        const flipped = dataFile(put(bytes.with(at, bytes[at] ^ bit), 'flipped'), { kind: 'parquet', codec: 'SNAPPY' });
        const reading = read(flipped, columnsOf({ c: BIGINT }));
        counts.add(await reading.then(({ rows }) => rows.length).catch(({ name }) => name));
      }
    }
    expect(counts).toEqual(new Set([40, 'SkepError']));
  });

  it('with more values than rows is an error', async () => {
    const file = path();
    await duck(`copy (select i * 1000 c from range(40) r(i)) to '${file}' (format parquet, compression uncompressed)`);
    const bytes = readFileSync(file);
    const forty = Buffer.from([0x16, 80]);
    for (let at = bytes.indexOf(forty); at >= 0; at = bytes.indexOf(forty)) bytes[at + 1] = 78;
    expect(await failure(query(put(bytes)))).toContain('a column has too many values');
  });

  it.each([0, 3, 12, 500, -1])('that is cut at %i is an error that names it', async (end) => {
    const file = put(readFileSync(fixture('spark')).subarray(0, end), `cut${end + 1}.parquet`);
    expect(await failure(query(file))).toContain('FILE is a truncated or damaged Parquet file');
  });
});
