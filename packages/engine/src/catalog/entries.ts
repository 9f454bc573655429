// What the catalog records. All of it is plain data and never changed in place, so a snapshot stays true.
import type { Field } from '@skep/core';
import type { Format } from '../formats/format.js';
import type { StorageClause } from '../formats/storage-clause.js';

export type Properties = Readonly<Record<string, string>>;

export interface QualifiedName {
  readonly database: string;
  readonly name: string;
}

export interface Column extends Field {
  readonly comment?: string;
}

export interface Constraint {
  readonly kind: 'not null' | 'default' | 'check' | 'primary key' | 'unique' | 'foreign key';
  readonly name?: string;
  /** Empty for a CHECK, whose expression names its own. */
  readonly columns: readonly string[];
  /** The expression of a DEFAULT or a CHECK, or what a foreign key references. */
  readonly sql?: string;
  readonly enforced: boolean;
}

export interface FileEntry {
  /** Relative to the warehouse, with forward slashes. */
  readonly path: string;
  readonly size: number;
  readonly format: Format;
  /** It is a copy of a user's file, and so is read as the table's DDL says. */
  readonly loaded?: true;
  /** For columns renamed since it was written: their names now, and their names inside it (empty for none). */
  readonly formerNames?: Properties;
}

export interface PartitionEntry {
  /** One for each partition column, spelled as Hive spells it in a folder's name, before escaping. */
  readonly values: readonly string[];
  /** Whatever lies in this folder is data. `files` then holds only rows that could not be written in its format. */
  readonly location?: string;
  readonly files: readonly FileEntry[];
  /** Set once they differ from the table's: as in Hive, ALTER TABLE leaves existing partitions as they were. */
  readonly columns?: readonly Column[];
  readonly storage?: StorageClause;
}

export interface TableEntry extends QualifiedName {
  readonly kind: 'table';
  readonly temporary: boolean;
  readonly external: boolean;
  readonly columns: readonly Column[];
  readonly partitionColumns: readonly Column[];
  readonly constraints: readonly Constraint[];
  /** The CLUSTERED BY and SKEWED BY clauses. They change no result, and are kept only to be shown. */
  readonly bucketing?: string;
  readonly skew?: string;
  /** Its `tableProperties` hold the comment too, as in Hive. */
  readonly storage: StorageClause;
  readonly location?: string;
  /** A table with no partition columns has exactly one. */
  readonly partitions: readonly PartitionEntry[];
}

export interface ViewEntry extends QualifiedName {
  readonly kind: 'view';
  readonly columns: readonly Column[];
  readonly sql: string;
  readonly homeDatabase: string;
  readonly properties: Properties;
}

export type Entry = TableEntry | ViewEntry;

export interface DatabaseEntry {
  readonly name: string;
  readonly comment?: string;
  /** Where its external tables go, and its managed ones, if they name no place of their own. */
  readonly location?: string;
  readonly managedLocation?: string;
  readonly properties: Properties;
}

/** A permanent function. The catalog holds no path to code: the export must be among the modules that a run loads. */
export interface FunctionEntry extends QualifiedName {
  readonly exportName: string;
}

export const DEFAULT_DATABASE = 'default';

/** Unique, because the names of databases hold no dot. */
export function fullName({ database, name }: QualifiedName): string {
  return `${database}.${name}`;
}

export function propertiesOf(entry: Entry): Properties {
  return entry.kind === 'view' ? entry.properties : entry.storage.tableProperties;
}

/** Whether dropping the table, or a partition of it, drops the data too. */
export function ownsData(table: TableEntry): boolean {
  return !table.external || table.storage.tableProperties['external.table.purge']?.toLowerCase() === 'true';
}

export function storageOf(table: TableEntry, partition: PartitionEntry): StorageClause {
  return partition.storage ? { ...partition.storage, tableProperties: table.storage.tableProperties } : table.storage;
}
