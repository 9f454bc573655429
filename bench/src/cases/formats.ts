import { combinedLog } from '../datasets/access-log.js';
import type { Dataset } from '../datasets/dataset.js';
import {
  csvOrders,
  gbkOrders,
  gzipOrders,
  jsonOrders,
  openCsvOrders,
  orders,
  parquetOrders,
} from '../datasets/orders.js';
import { type Case, QUARTER, type Target } from './case.js';

const HALF: Target = { kind: 'speed', times: 0.5 };

/** The casts are for OpenCSVSerde, whose columns are all strings. */
export function scanOrders(name: string, dataset: Dataset): Case {
  return {
    name,
    data: [dataset],
    scale: QUARTER,
    hive: `select city, count(*), sum(cast(price as double)), max(note) from ${dataset.name}
      where cast(quantity as int) > 2 group by city`,
  };
}

const text = scanOrders('text', orders);

const hitsByStatus = (from: string): string =>
  `select status, count(*), sum(cast(bytes as int)), max(request) from ${from} group by status`;

export const formats: readonly Case[] = [
  text,
  { ...scanOrders('gzip', gzipOrders), scale: 1, target: HALF },
  scanOrders('open-csv-serde', openCsvOrders),
  scanOrders('json-serde', jsonOrders),
  {
    name: 'regex-serde',
    data: [combinedLog],
    scale: QUARTER,
    hive: hitsByStatus('combined_log'),
    duckdb: [
      hitsByStatus('combined_log'),
      // Such a log also reads as fields parted by spaces, with no regular expression at all.
      hitsByStatus(`read_csv($combined_log, auto_detect = false, header = false, delim = ' ', quote = '"', columns = {
        ip: 'string', ident: 'string', login: 'string', logged: 'string', zone: 'string', request: 'string',
        status: 'int', bytes: 'int', referer: 'string', agent: 'string'})`),
    ],
  },
  // DuckDB needs a downloaded extension for GBK, so it only gives the answer, from the same rows in UTF-8.
  { ...scanOrders('gbk', gbkOrders), data: [gbkOrders, orders], duckdb: [text.hive], target: { kind: 'alone' } },
  { ...scanOrders('parquet', parquetOrders), scale: 1, target: HALF },
  scanOrders('table-flag-csv', csvOrders),
];
