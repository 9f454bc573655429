import { ownFunctions } from '../bind/own-functions.js';
import type { Entry } from '../catalog/entries.js';
import { storedColumns } from '../formats/from-storage.js';
import type { SessionState } from './state.js';

/** What a statement could name, for completion. */
export interface Names {
  readonly databases: readonly string[];
  /** With their columns. Those outside the current database are called `database.table`. */
  readonly tables: ReadonlyMap<string, readonly string[]>;
  /** With their summaries. */
  readonly functions: ReadonlyMap<string, string>;
}

function columnsOf(entry: Entry): string[] {
  const columns =
    entry.kind === 'view' ? entry.columns : [...storedColumns(entry.storage, entry.columns), ...entry.partitionColumns];
  return columns.map(({ name }) => name);
}

export function namesOf({ catalog, database, functions }: SessionState): Names {
  try {
    const contents = catalog.contents();
    const databases = [...contents.databases.keys()];
    const local = (name: string): string => (name.startsWith(`${database}.`) ? name.slice(database.length + 1) : name);
    const stored = [...contents.tables, ...catalog.contents('temporary').tables];
    return {
      databases,
      tables: new Map([
        ...stored.map(([name, entry]) => [local(name), columnsOf(entry)] as const),
        ...catalog.allRegistered().map(({ name, columns }) => [name, columns.map((column) => column.name)] as const),
      ]),
      functions: new Map([
        ...ownFunctions.map(({ name, summary = '' }) => [name, summary] as const),
        ...functions.names().map((name) => [name, functions.findDefined(name)?.definition.summary ?? ''] as const),
        ...[...contents.functions.keys()].map((name) => [local(name), ''] as const),
      ]),
    };
  } finally {
    catalog.detachSnapshots()();
  }
}
