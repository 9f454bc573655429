import { randomBytes } from 'node:crypto';
import { DEFAULT_DATABASE, type QualifiedName, type TableEntry } from './entries.js';
import { escapePathName, partitionName, percentEncode } from './partition-names.js';

/** In characters of up to four bytes, under the usual limit of 255 bytes. Files are listed, so folders may coincide. */
const LONGEST_NAME = 56;

/** Dots are escaped too, so that no name can be `..`, or that of one of the warehouse's own files. */
function folderName(name: string): string {
  return shorten(escapePathName(name).replaceAll('.', percentEncode));
}

/** Half a surrogate pair would reach the disk as another character than the catalog lists. */
function characters(name: string): string[] {
  return [...name.replace(/\p{Cs}/gu, '_')];
}

function shorten(name: string): string {
  return characters(name).slice(0, LONGEST_NAME).join('');
}

/** Relative to the warehouse, as Hive lays it out. */
export function databaseFolder(database: string): string {
  return database === DEFAULT_DATABASE ? '' : `${folderName(database)}.db/`;
}

/** Where a table goes in a database that has a location. */
export function tableLocation(databaseLocation: string, name: string): string {
  return `${databaseLocation.replace(/\/$/, '')}/${escapePathName(name).replaceAll('.', percentEncode)}`;
}

export function tableFolder({ database, name }: QualifiedName): string {
  return databaseFolder(database) + folderName(name);
}

/** A path that no file has had before. It keeps the end of `fileName`, which says whether the file is compressed. */
export function newDataPath(table: TableEntry, values: readonly string[], fileName: string): string {
  const partitionFolders = values.length > 0 ? partitionName(table.partitionColumns, values).split('/') : [];
  const ending = characters(escapePathName(fileName)).slice(-LONGEST_NAME).join('');
  const folders = partitionFolders.map((folder) => shorten(folder.replace(/^\./, percentEncode)));
  return [tableFolder(table), ...folders, uniqueName(ending)].join('/');
}

/** For rows that last only as long as their statement. */
export function newScratchPath(): string {
  return `scratch/${uniqueName('rows')}`;
}

function uniqueName(ending: string): string {
  return `${randomBytes(8).toString('hex')}-${ending}`;
}

/** Where a new partition goes, if its table lies outside the warehouse. */
export function partitionLocation(table: TableEntry, values: readonly string[]): string | undefined {
  if (table.location === undefined || values.length === 0) return table.location;
  return `${table.location.replace(/\/$/, '')}/${partitionName(table.partitionColumns, values)}`;
}
