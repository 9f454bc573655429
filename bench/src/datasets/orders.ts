// The same orders in every format, and the customers that they join with.

import { join } from 'node:path';
import { createGzip } from 'node:zlib';
import { DuckDBInstance } from '@duckdb/node-api';
import iconv from 'iconv-lite';
import { duckdbString } from '../duckdb-sql.js';
import { withScratch } from '../paths.js';
import type { Random } from '../random.js';
import { type Dataset, filesIn } from './dataset.js';
import { duckdbColumns, type Field, hiveColumns, readCsv, tabSeparated, writeLines } from './text.js';
import { CHINESE, CITIES, day, ENGLISH, phrase, price } from './words.js';

const ORDER_COLUMNS = {
  id: 'bigint',
  customer: 'int',
  placed: 'string',
  city: 'string',
  quantity: 'int',
  price: 'double',
  tags: 'string',
  note: 'string',
};
const NAMES = Object.keys(ORDER_COLUMNS);

/** Customers grow in step with orders. A few orders name one past the end of their table. */
const BYTES_PER_CUSTOMER = 600;

function order(random: Random, index: number, size: number): Field[] {
  return [
    index,
    random.below(size / BYTES_PER_CUSTOMER),
    day(random),
    CITIES[random.skewed(CITIES.length)],
    1 + random.below(20),
    price(random),
    phrase(random, ENGLISH, 1 + random.below(5), ','),
    random.chance(0.1) ? null : phrase(random, CHINESE, 2 + random.below(8)) + (random.chance(0.1) ? ' "gift"' : ''),
  ];
}

export const orders = tabSeparated('orders', ORDER_COLUMNS, order);

export const customers = tabSeparated(
  'customers',
  { id: 'int', name: 'string', segment: 'string', joined: 'string' },
  (random, index) => [index, phrase(random, CHINESE, 2), random.pick(ENGLISH), day(random)],
  { share: 0.06 },
);

export const crlfOrders = tabSeparated('crlf_orders', ORDER_COLUMNS, order, { newline: '\r\n' });

export const scatteredOrders = tabSeparated('scattered_orders', ORDER_COLUMNS, order, { files: 4000 });

export const gzipOrders = tabSeparated('gzip_orders', ORDER_COLUMNS, order, { extension: 'gz', encoder: createGzip });

const inGbk = tabSeparated('gbk_orders', ORDER_COLUMNS, order, { encoder: () => iconv.encodeStream('gbk') });

export const gbkOrders: Dataset = {
  ...inGbk,
  properties: { 'serialization.encoding': 'GBK' },
};

function csvLine(random: Random, index: number, size: number): string {
  const quoted = (text: string): string => (/[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return order(random, index, size)
    .map((field) => (typeof field === 'string' ? quoted(field) : field))
    .join(',');
}

/** It has no DDL: skep infers the columns. */
export const csvOrders: Dataset = {
  name: 'csv_orders',
  duckdb: (files) => readCsv(files, ORDER_COLUMNS, `header = true, delim = ',', quote = '"', escape = '"'`),
  write: writeLines(csvLine, { header: NAMES.join(','), extension: 'csv' }),
};

export const openCsvOrders: Dataset = {
  ...csvOrders,
  name: 'open_csv_orders',
  hive: `${hiveColumns(ORDER_COLUMNS)} row format serde 'org.apache.hadoop.hive.serde2.OpenCSVSerde'`,
  properties: { 'skip.header.line.count': '1' },
};

export const jsonOrders: Dataset = {
  name: 'json_orders',
  hive: `${hiveColumns(ORDER_COLUMNS)} row format serde 'org.apache.hadoop.hive.serde2.JsonSerDe'`,
  duckdb: (files) => `read_ndjson(${files}, ${duckdbColumns(ORDER_COLUMNS)})`,
  write: writeLines((random, index, size) =>
    JSON.stringify(Object.fromEntries(order(random, index, size).map((field, i) => [NAMES[i], field]))),
  ),
};

export const parquetOrders: Dataset = {
  name: 'parquet_orders',
  hive: `${hiveColumns(ORDER_COLUMNS)} stored as parquet`,
  duckdb: (files) => `read_parquet(${files})`,
  write: (folder, size) =>
    withScratch(async (text) => {
      await orders.write(text, size);
      const instance = await DuckDBInstance.create();
      const connection = await instance.connect();
      await connection.run(
        `copy (from ${orders.duckdb(filesIn(text))}) to ${duckdbString(join(folder, 'part.parquet'))}`,
      );
      connection.closeSync();
      instance.closeSync();
    }),
};
