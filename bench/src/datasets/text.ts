import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Random } from '../random.js';
import type { Dataset } from './dataset.js';

export type Field = string | number | null;

/** By name. Both engines know the types by these names. */
export type Columns = Readonly<Record<string, string>>;

/** Makes the row or line at `index` of a dataset of `size` bytes. */
export type Generate<T> = (random: Random, index: number, size: number) => T;

export interface Layout {
  readonly header?: string;
  readonly newline?: string;
  readonly extension?: string;
  readonly files?: number;
  /** How much of the asked size to write. */
  readonly share?: number;
  /** What the text passes through on its way to a file. */
  readonly encoder?: () => NodeJS.ReadWriteStream;
}

const BLOCK_LENGTH = 1 << 14;

export function writeLines(line: Generate<string>, layout: Layout = {}): Dataset['write'] {
  const { header, newline = '\n', extension = 'txt', files = 1, share = 1, encoder = () => new PassThrough() } = layout;
  return async (folder, size) => {
    const random = new Random();
    let index = 0;
    function* blocks(bytes: number): Generator<string> {
      if (header !== undefined) yield header + newline;
      for (let left = bytes; left > 0; ) {
        let block = '';
        // A character takes up to three bytes.
        while (block.length < Math.min(left / 3, BLOCK_LENGTH)) block += line(random, index++, size) + newline;
        left -= Buffer.byteLength(block);
        yield block;
      }
    }
    for (let file = 0; file < files; file++) {
      const path = join(folder, `part-${String(file).padStart(5, '0')}.${extension}`);
      await pipeline(blocks((size * share) / files), encoder(), createWriteStream(path, { highWaterMark: 1 << 20 }));
    }
  };
}

export function hiveColumns(columns: Columns): string {
  return `(${Object.entries(columns).map(([name, type]) => `${name} ${type}`)})`;
}

export function duckdbColumns(columns: Columns): string {
  return `columns = {${Object.entries(columns).map(([name, type]) => `${name}: '${type}'`)}}`;
}

export function readCsv(files: string, columns: Columns, options: string): string {
  return `read_csv(${files}, ${duckdbColumns(columns)}, auto_detect = false, ${options})`;
}

export function readTabSeparated(files: string, columns: Columns): string {
  return readCsv(files, columns, `header = false, delim = '\\t', quote = '', escape = '', nullstr = '\\N'`);
}

export function tabSeparated(name: string, columns: Columns, row: Generate<Field[]>, layout?: Layout): Dataset {
  const line: Generate<string> = (random, index, size) =>
    row(random, index, size)
      .map((field) => field ?? '\\N')
      .join('\t');
  return {
    name,
    hive: `${hiveColumns(columns)} row format delimited fields terminated by '\\t'`,
    duckdb: (files) => readTabSeparated(files, columns),
    write: writeLines(line, layout),
  };
}

/** A table with the one column `line`. */
export function wholeLines(name: string, line: Generate<string>): Dataset {
  return {
    name,
    hive: '(line string)',
    duckdb: (files) => readTabSeparated(files, { line: 'string' }),
    write: writeLines(line),
  };
}
