import type { Column, Entry } from '../../../catalog/entries.js';
import { storedColumns } from '../../../formats/from-storage.js';
import type { TableName } from '../../../parse/query-syntax.js';
import type { CommandContext } from '../../command.js';

/** A table or a view, or something that was given from outside and so has no entry. */
export interface Subject {
  readonly entry?: Entry;
  readonly columns: readonly Column[];
  readonly partitionColumns: readonly Column[];
}

export function subjectOf(name: TableName, { catalog, database }: CommandContext): Subject {
  const given = catalog.findRegistered(name);
  if (given) return { columns: given.columns, partitionColumns: given.kind === 'table' ? given.partitionColumns : [] };
  const entry = catalog.entry(name, database);
  if (entry.kind === 'view') return { entry, columns: entry.columns, partitionColumns: [] };
  return { entry, columns: storedColumns(entry.storage, entry.columns), partitionColumns: entry.partitionColumns };
}

/** Hive pads the cells of DESCRIBE and SHOW COLUMNS. */
export function padded(text: string): string {
  return text.padEnd(20);
}
