import type { Field } from '@skep/core';
import { SkepError } from '../../errors.js';
import { canMakeLines } from '../../execute/lines/lines.js';
import type { Format } from '../../formats/format.js';
import { fileExtension, tableFormat, writtenFormat } from '../../formats/from-storage.js';
import { openWriter, type RowWriter } from '../../formats/writer.js';
import type { PreparedQuery } from '../../query.js';
import type { Row } from '../../rows.js';
import type { CommandContext } from '../command.js';
import type { TableRows } from './table-rows.js';
import { type PartitionWrite, partitionKey, type TableWrite } from './table-write.js';

/** What Hive calls the first file of a folder. */
export const FIRST_FILE = '000000_0';

/** Hive's default for `hive.exec.max.dynamic.partitions`. */
const MOST_PARTITIONS = 1000;

export async function writeFile(query: PreparedQuery, path: string, format: Format): Promise<void> {
  const file = openWriter(path, format, query.columns);
  if (canMakeLines(format, query.columns)) for await (const lines of query.lines(format)) await file.writeLines(lines);
  else for await (const rows of query.run()) await file.write(rows);
  await file.close();
}

function formatOf({ storage, isOutside }: PartitionWrite): Format {
  return isOutside ? tableFormat(storage) : writtenFormat(storage);
}

function openFile(partition: PartitionWrite, columns: readonly Field[]): RowWriter {
  const format = formatOf(partition);
  const name = FIRST_FILE + (partition.isOutside ? '' : fileExtension(format));
  return openWriter(partition.addFile(name, format), format, columns);
}

function byPartition(
  rows: readonly Row[],
  source: TableRows,
): Iterable<[values: readonly string[], rows: readonly Row[]]> {
  if (source.partition) return [[source.partition, rows]];
  const groups = new Map<string, [string[], Row[]]>();
  for (const row of rows) {
    const values = source.partitionOf(row);
    const key = values.length === 1 ? values[0] : partitionKey(values);
    const group = groups.get(key);
    if (group) group[1].push(row);
    else groups.set(key, [values, [row]]);
  }
  return groups.values();
}

/** Runs a query into a table, with one new file for each partition that gets rows. */
export async function writeRows(
  source: TableRows,
  write: TableWrite,
  { catalog, environment }: CommandContext,
): Promise<void> {
  const limit = Number(environment.context.setting('hive.exec.max.dynamic.partitions') ?? MOST_PARTITIONS);
  const only = source.partition && write.open(source.partition);
  const columns = source.query.columns.slice(0, write.table.columns.length);
  const files = new Map<string, RowWriter>();
  const fileOf = (values: readonly string[]): RowWriter => {
    const key = partitionKey(values);
    if (!only && !files.has(key) && files.size >= limit) {
      throw new SkepError(
        `This makes more than ${limit} partitions. To allow it, SET hive.exec.max.dynamic.partitions.`,
      );
    }
    const file = files.get(key) ?? openFile(only ?? write.open(values), columns);
    files.set(key, file);
    return file;
  };
  const format = only && source.areStoredAsGiven ? formatOf(only) : undefined;
  if (catalog.checkOnly) return write.finish();
  if (format && canMakeLines(format, columns)) {
    for await (const lines of source.query.lines(format)) await fileOf([]).writeLines(lines);
  } else {
    for await (const batch of source.query.run()) {
      for (const [values, rows] of byPartition(batch, source)) await fileOf(values).write(source.stored(rows));
    }
  }
  for (const file of files.values()) await file.close();
  write.finish();
}
