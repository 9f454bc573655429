import { type DatabaseEntry, DEFAULT_DATABASE, type Entry, type FunctionEntry, type TableEntry } from './entries.js';

/** A copy of a catalog's contents that one statement may change. Databases are keyed by name, the rest by full name. */
export interface Draft {
  readonly databases: Map<string, DatabaseEntry>;
  readonly tables: Map<string, Entry>;
  readonly functions: Map<string, FunctionEntry>;
  /** Dropped partitions of external tables, whose data lay in the warehouse. A new partition of that name takes it over. */
  readonly detached: Map<string, TableEntry>;
  /** Recent commits that took in outside folders, by id. The markers there take effect once their id is listed here. */
  readonly commits: Map<string, { readonly id: string; readonly folders: readonly string[] }>;
}

export type Contents = {
  readonly [Part in keyof Draft]: Draft[Part] extends Map<string, infer Item> ? ReadonlyMap<string, Item> : never;
};

export const EMPTY_CONTENTS: Contents = {
  databases: new Map([
    [DEFAULT_DATABASE, { name: DEFAULT_DATABASE, comment: 'Default Hive database', properties: {} }],
  ]),
  tables: new Map(),
  functions: new Map(),
  detached: new Map(),
  commits: new Map(),
};

export function draftOf({ databases, tables, functions, detached, commits }: Contents): Draft {
  return {
    databases: new Map(databases),
    tables: new Map(tables),
    functions: new Map(functions),
    detached: new Map(detached),
    commits: new Map(commits),
  };
}

/** The paths of all data files that belong to the warehouse. */
export function listedFiles({ tables, detached }: Contents): Set<string> {
  const partitions = [...tables.values(), ...detached.values()].flatMap((entry) =>
    entry.kind === 'table' ? entry.partitions : [],
  );
  return new Set(partitions.flatMap(({ files }) => files.map(({ path }) => path)));
}
