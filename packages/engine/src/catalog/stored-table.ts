import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CastContext, Field } from '@skep/core';
import type { DataFile } from '../formats/data-file.js';
import { storedColumns, tableFormat } from '../formats/from-storage.js';
import { dataFilesIn } from './disk/marker.js';
import { type FileEntry, fullName, type PartitionEntry, storageOf, type TableEntry } from './entries.js';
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
  const declared = storedColumns(storage, partition.columns ?? table.columns);
  const columns = partition.columns || partition.storage ? declared : undefined;
  if (partition.location === undefined) {
    return partition.files.map((file) => ({
      path: join(folder, file.path),
      size: file.size,
      format: file.format,
      columns: file.formerNames ? namedAsIn(file, declared) : columns,
    }));
  }
  const local = locations.toLocal(partition.location);
  if (table.external && !existsSync(local)) notice(`${fullName(table)} has no rows in ${local}, which does not exist.`);
  const format = tableFormat(storage);
  return dataFilesIn(local).map(({ path, size }) => ({ path, size, format, columns }));
}

function namedAsIn({ formerNames = {} }: FileEntry, columns: readonly Field[]): Field[] {
  return columns.map(({ name, type }) => ({ name: Object.hasOwn(formerNames, name) ? formerNames[name] : name, type }));
}
