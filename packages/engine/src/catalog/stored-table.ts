import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CastContext, Field } from '@skep/core';
import type { DataFile } from '../formats/data-file.js';
import type { Format } from '../formats/format.js';
import { storedColumns, tableFormat } from '../formats/from-storage.js';
import { dataFilesIn } from './disk/marker.js';
import {
  type FileEntry,
  fullName,
  type PartitionEntry,
  type Properties,
  storageOf,
  type TableEntry,
} from './entries.js';
import type { Locations } from './locations.js';
import { partitionValue } from './partition-names.js';
import type { StoredTable } from './relation.js';

export interface Surroundings {
  /** The warehouse that lists the table. */
  readonly folder: string;
  readonly locations: Locations;
  readonly context: CastContext;
  notice(message: string): void;
}

/** A table as a query sees it. */
export function storedTable(table: TableEntry, surroundings: Surroundings): StoredTable {
  const { database, name, partitionColumns } = table;
  return {
    kind: 'table',
    database,
    name,
    columns: storedColumns(table.storage, table.columns),
    partitionColumns,
    partitions: () =>
      table.partitions.map((partition) => ({
        values: partition.values.map((text, i) => partitionValue(partitionColumns[i], text, surroundings.context)),
        files: () => filesOf(table, partition, surroundings),
      })),
  };
}

function filesOf(
  table: TableEntry,
  partition: PartitionEntry,
  { folder, locations, notice }: Surroundings,
): DataFile[] {
  const storage = storageOf(table, partition);
  // As in Hive, text is read with its partition's columns, which then stand for the table's by position.
  const differs = partition.columns || partition.storage;
  const byPosition = differs && storedColumns(storage, partition.columns ?? table.columns);
  const columnsIn = (format: Format, { formerNames }: Partial<FileEntry> = {}): readonly Field[] | undefined => {
    if (!holdsNames(format)) return byPosition;
    const known = storedColumns(table.storage, table.columns).slice(0, partition.columns?.length);
    return (formerNames || partition.columns) && namedAsIn(formerNames ?? {}, known);
  };
  const own = partition.files.map((file) => ({
    path: resolve(folder, file.path),
    size: file.size,
    format: file.format,
    columns: columnsIn(file.format, file),
  }));
  if (partition.location === undefined) return own;
  const local = locations.toLocal(partition.location);
  const format = tableFormat(storage);
  if (table.external && own.length === 0 && !existsSync(local)) {
    notice(`${fullName(table)} has no rows in ${local}, which does not exist.`);
  }
  return [...dataFilesIn(local).map(({ path, size }) => ({ path, size, format, columns: columnsIn(format) })), ...own];
}

/** Whether a file's columns are found by name, and not by position. */
export function holdsNames(format: Format): boolean {
  return format.kind === 'json' || (format.kind === 'parquet' && !format.byPosition);
}

function namedAsIn(formerNames: Properties, columns: readonly Field[]): Field[] {
  return columns.map(({ name, type }) => ({ name: Object.hasOwn(formerNames, name) ? formerNames[name] : name, type }));
}
