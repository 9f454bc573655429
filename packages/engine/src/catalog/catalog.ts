import { resolve } from 'node:path';
import type { CastContext } from '@skep/core';
import { SkepError, type Span } from '../errors.js';
import type { TableName } from '../parse/query-syntax.js';
import { didYouMean } from '../suggest.js';
import { type Contents, EMPTY_CONTENTS } from './contents.js';
import { Rehearsal } from './disk/rehearsal.js';
import { Scratch } from './disk/scratch.js';
import { Warehouse } from './disk/warehouse.js';
import { type DatabaseEntry, type Entry, fullName, type QualifiedName } from './entries.js';
import { Locations, type Mount } from './locations.js';
import type { Relation } from './relation.js';
import { MemoryStore, type Snapshot, type Store } from './store.js';
import { storedTable } from './stored-table.js';
import { type Lifetime, lifetimeOf, Transaction } from './transaction.js';

export interface CatalogOptions {
  /** Made on first write. Without one, tables last until `close`. */
  readonly warehouse?: string;
  readonly workingDirectory?: string;
  readonly mounts?: readonly Mount[];
  /** Start from the warehouse's tables and follow DDL in memory, with no data read or written. */
  readonly checkOnly?: boolean;
  /** Start from the warehouse's tables, and change neither it nor any outside folder. */
  readonly throwAway?: boolean;
  /** Keeps temporary tables, beyond `close`. */
  readonly temporaryFolder?: string;
  /** Hears of each outside folder before it is changed. */
  readonly onWrite?: (folder: string) => void;
  readonly notice?: (message: string) => void;
}

export function qualify({ database, name }: TableName, currentDatabase: string): QualifiedName {
  return { database: database?.text ?? currentDatabase, name: name.text };
}

/** One session's view of its tables. It touches no disk until it is asked for something that could be there. */
export class Catalog {
  /** The working directory and the mounts. */
  readonly locations: Locations;
  readonly checkOnly: boolean;
  private readonly notice: (message: string) => void;
  private readonly writable: (folder: string) => string;
  private readonly stores: Readonly<Record<Lifetime, Store>>;
  private readonly registered = new Map<string, Relation>();
  private readonly snapshots = new Map<Lifetime, Snapshot>();

  constructor(options: CatalogOptions = {}) {
    const { warehouse, workingDirectory, mounts, temporaryFolder, checkOnly = false, notice = () => {} } = options;
    this.locations = new Locations(
      resolve(workingDirectory ?? '.'),
      mounts,
      (path) => rehearsal?.forReading(path) ?? path,
    );
    this.checkOnly = checkOnly;
    this.notice = notice;
    const folder = warehouse === undefined ? undefined : resolve(this.locations.workingDirectory, warehouse);
    const onDisk = folder === undefined ? undefined : new Warehouse(folder, { durable: true, notice });
    const rehearsal = options.throwAway ? new Rehearsal(onDisk, notice) : undefined;
    this.writable = (outside) => {
      options.onWrite?.(outside);
      return rehearsal?.forWriting(outside) ?? outside;
    };
    const kept = temporaryFolder === undefined ? undefined : new Warehouse(temporaryFolder, { durable: false, notice });
    this.stores = checkOnly
      ? {
          permanent: new MemoryStore(() => onDisk?.read() ?? EMPTY_CONTENTS),
          temporary: new MemoryStore(() => EMPTY_CONTENTS),
        }
      : { permanent: rehearsal ?? onDisk ?? new Scratch(), temporary: kept ?? new Scratch() };
  }

  /** A check-only copy of this catalog as it stands, with the permanent tables of `lasting`. */
  forCheck(lasting: Catalog = this): Catalog {
    const copyOf = (store: Store): Store =>
      new MemoryStore(() => {
        if (store instanceof Warehouse) return store.read();
        const snapshot = store.snapshot();
        snapshot.release();
        return snapshot.contents;
      });
    return Object.assign(new Catalog({ checkOnly: true, notice: this.notice }), {
      locations: this.locations,
      registered: new Map(this.registered),
      stores: { permanent: copyOf(lasting.stores.permanent), temporary: copyOf(this.stores.temporary) },
    });
  }

  /** Adds rows or files that can only be read. The bare name finds them from any database, before any stored table. */
  register(relation: Relation): void {
    this.registered.set(relation.name, relation);
  }

  allRegistered(): Relation[] {
    return [...this.registered.values()];
  }

  findRegistered({ database, name }: TableName): Relation | undefined {
    const relation = this.registered.get(name.text);
    return !database || database.text === relation?.database ? relation : undefined;
  }

  /** What `Environment.findRelation` needs. The context gives the time zone of partition values. */
  findRelation(name: TableName, database: string, context: CastContext): Relation {
    const registered = this.findRegistered(name);
    if (registered) return registered;
    const entry = this.entry(name, database);
    if (entry.kind === 'view') return entry;
    const table = this.checkOnly ? { ...entry, partitions: entry.partitions.map(withoutData) } : entry;
    const { locations, notice } = this;
    return storedTable(table, { folder: this.folderOf(lifetimeOf(entry)), locations, context, notice });
  }

  /** A temporary table hides a permanent one. */
  findEntry(name: QualifiedName): Entry | undefined {
    return this.contents('temporary').tables.get(fullName(name)) ?? this.contents().tables.get(fullName(name));
  }

  entry(name: TableName, currentDatabase: string): Entry {
    const qualified = qualify(name, currentDatabase);
    const entry = this.findEntry(qualified);
    if (entry) return entry;
    this.database(qualified.database, name.database?.at);
    const elsewhere = [...this.contents().tables.values()].find((other) => other.name === qualified.name);
    const hint = elsewhere
      ? ` Did you mean ${fullName(elsewhere)}?`
      : didYouMean(qualified.name, this.tableNames(qualified.database));
    throw new SkepError(`Unknown table "${name.name.written}" in database ${qualified.database}.${hint}`, name.at);
  }

  database(name: string, at?: Span): DatabaseEntry {
    const { databases } = this.contents();
    const database = databases.get(name);
    if (database) return database;
    throw new SkepError(`Unknown database "${name}".${didYouMean(name, databases.keys())}`, at);
  }

  /** Temporary and permanent tables and views, hidden ones too. */
  entriesIn(database: string): Entry[] {
    const entries = [...this.contents('temporary').tables.values(), ...this.contents().tables.values()];
    return entries.filter((entry) => entry.database === database);
  }

  tableNames(database: string): string[] {
    return [...new Set([...this.registered.keys(), ...this.entriesIn(database).map(({ name }) => name)])];
  }

  folderOf(lifetime: Lifetime): string {
    return this.stores[lifetime].folder;
  }

  /** Databases, tables and permanent functions, as they stood when this statement first asked. */
  contents(lifetime: Lifetime = 'permanent'): Contents {
    const snapshot = this.snapshots.get(lifetime) ?? this.stores[lifetime].snapshot();
    this.snapshots.set(lifetime, snapshot);
    return snapshot.contents;
  }

  /** Ends a statement's view of the catalog. The files that it saw stay in place until the result is called. */
  detachSnapshots(): () => void {
    const snapshots = [...this.snapshots.values()];
    this.snapshots.clear();
    return () => {
      for (const snapshot of snapshots) snapshot.release();
    };
  }

  /** Commits all that `change` does, or nothing if it throws. */
  async write(change: (transaction: Transaction) => Promise<void>): Promise<void> {
    const forget = (): void => this.detachSnapshots()();
    const transaction = new Transaction({
      stores: this.stores,
      notice: this.notice,
      onLocked: forget,
      writable: this.writable,
    });
    forget();
    try {
      await change(transaction);
      await transaction.commit();
    } finally {
      forget();
      transaction.end();
    }
  }

  /** Removes temporary tables, and all tables if there is no warehouse. */
  close(): void {
    this.detachSnapshots()();
    for (const store of Object.values(this.stores)) store.close();
  }
}

function withoutData({ values }: { readonly values: readonly string[] }): { values: readonly string[]; files: [] } {
  return { values, files: [] };
}
