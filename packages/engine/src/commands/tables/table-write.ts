import { statSync } from 'node:fs';
import { type Column, type FileEntry, type PartitionEntry, storageOf, type TableEntry } from '../../catalog/entries.js';
import { newDataPath, partitionLocation } from '../../catalog/layout.js';
import type { Transaction } from '../../catalog/transaction.js';
import type { Format } from '../../formats/format.js';
import { storedColumns } from '../../formats/from-storage.js';
import type { StorageClause } from '../../formats/storage-clause.js';
import type { CommandContext } from '../command.js';

/** A partition that is getting new files. */
export interface PartitionWrite {
  readonly storage: StorageClause;
  readonly columns: readonly Column[];
  /** Its files lie in a folder of the user's, so they must be in the declared format. */
  readonly isOutside: boolean;
  /** Where to put a new file. */
  addFile(name: string, format: Format, loaded?: true): string;
}

interface Touched {
  readonly entry: PartitionEntry;
  readonly added: (Omit<FileEntry, 'size'> & { readonly absolutePath: string })[];
}

export function partitionKey(values: readonly string[]): string {
  return JSON.stringify(values);
}

/** The files that one INSERT or LOAD adds to a table. Under `overwrite`, they replace those of the partitions touched. */
export class TableWrite {
  private readonly existing: Map<string, PartitionEntry>;
  private readonly touched = new Map<string, Touched>();

  constructor(
    readonly table: TableEntry,
    private readonly mode: 'append' | 'overwrite',
    private readonly transaction: Transaction,
    private readonly context: CommandContext,
  ) {
    this.existing = new Map(table.partitions.map((partition) => [partitionKey(partition.values), partition]));
  }

  has(values: readonly string[]): boolean {
    return this.existing.has(partitionKey(values));
  }

  /** Call it once for a partition, which is made if need be. */
  open(values: readonly string[]): PartitionWrite {
    const { table, transaction } = this;
    const { catalog } = this.context;
    const old = this.existing.get(partitionKey(values));
    const location = old ? old.location : partitionLocation(table, values);
    const entry = old && this.mode === 'append' ? old : { values, location, files: [] };
    const added: Touched['added'] = [];
    this.touched.set(partitionKey(values), { entry, added });
    const isOutside = location !== undefined;
    const folder =
      isOutside && !catalog.checkOnly ? transaction.folder(catalog.locations.toLocal(location)) : undefined;
    if (this.mode === 'overwrite') folder?.overwrite();
    const storage = storageOf(table, entry);
    return {
      storage,
      columns: storedColumns(storage, entry.columns ?? table.columns),
      isOutside,
      addFile(name, format, loaded) {
        if (folder) return folder.reserve(name);
        const path = newDataPath(table, values, name);
        const absolutePath = transaction.reserve(table, path);
        added.push({ path, format, loaded, absolutePath });
        return absolutePath;
      },
    };
  }

  /** Records the files, which must be whole by now. */
  finish(): void {
    const partitions = new Map(this.existing);
    for (const [key, { entry, added }] of this.touched) {
      const files = added.map(({ absolutePath, ...file }) => ({ ...file, size: statSync(absolutePath).size }));
      partitions.set(key, { ...entry, files: [...entry.files, ...files] });
    }
    this.transaction.put({ ...this.table, partitions: inOrder([...partitions.values()]) });
  }
}

/** Hive reads partitions in order of their names. */
export function inOrder(partitions: readonly PartitionEntry[]): PartitionEntry[] {
  const named = partitions.map((partition) => ({ partition, name: partition.values.join('/') }));
  return named.sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name))).map(({ partition }) => partition);
}
