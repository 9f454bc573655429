// The child process on AlaSQL's side. AlaSQL is at its best on an array of objects, so code written for each dataset
// makes one, with only the columns that the query uses.

import { createReadStream, readdirSync } from 'node:fs';
import { join } from 'node:path';
import alasql from 'alasql';
import { flushRows, printRow } from '../run/print-rows.js';

const READERS = {
  posts(line: string): object {
    const { city, lang, likes } = JSON.parse(line);
    return { city, lang, likes };
  },
  accessLog(line: string): object {
    const [, logged, request, status, bytes, referer] = line.split('\t', 6);
    return { logged, request, status: Number(status), bytes: Number(bytes), referer };
  },
  readings(line: string): object {
    const [, site, , , level, amount] = line.split('\t');
    return { site: Number(site), level: Number(level), amount: amount === '\\N' ? undefined : Number(amount) };
  },
};

export interface AlasqlJob {
  readonly folder: string;
  readonly reader: keyof typeof READERS;
  readonly sql: string;
  /** The result's columns of doubles, which must not be printed as integers when they happen to be whole. */
  readonly doubles?: readonly string[];
}

const { folder, reader, sql, doubles = [] }: AlasqlJob = JSON.parse(process.argv[2]);
const read = READERS[reader];
const objects: object[] = [];
for (const file of readdirSync(folder)) {
  let rest = '';
  for await (const chunk of createReadStream(join(folder, file), 'utf8')) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) objects.push(read(line));
  }
}
for (const row of alasql<Record<string, unknown>[]>(sql, [objects])) {
  for (const name of doubles) row[name] = Number(row[name]).toExponential();
  printRow(row);
}
flushRows();
