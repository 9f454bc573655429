import { statSync } from 'node:fs';
import { type FileEntry, fullName, type PartitionEntry, storageOf, type TableEntry } from '../../catalog/entries.js';
import { newDataPath } from '../../catalog/layout.js';
import { lifetimeOf, type Transaction } from '../../catalog/transaction.js';
import type { Format } from '../../formats/format.js';
import { tableFormat } from '../../formats/from-storage.js';
import type { StorageClause } from '../../formats/storage-clause.js';
import type { CommandContext } from '../command.js';
import { newPartition } from './detached.js';

/** A partition that is getting new files. */
export interface PartitionWrite {
  readonly storage: StorageClause;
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
    const { catalog, notice } = this.context;
    const old = this.existing.get(partitionKey(values));
    const found = old ?? newPartition(table, values, transaction);
    // As in Hive, an overwritten partition takes on the table's format, but keeps its own columns.
    const entry = this.mode === 'append' ? found : { ...found, storage: undefined, files: [] };
    const added: Touched['added'] = [];
    this.touched.set(partitionKey(values), { entry, added });
    const storage = storageOf(table, entry);
    const { location } = entry;
    const folder =
      location === undefined || catalog.checkOnly ? undefined : transaction.folder(catalog.locations.toLocal(location));
    if (this.mode === 'overwrite') folder?.overwrite();
    const format = tableFormat(storage);
    const isOutside = location !== undefined && format.kind !== 'foreign';
    if (location !== undefined && format.kind === 'foreign') {
      notice(
        `skep cannot write ${format.name}, so the rows of ${fullName(table)} are kept as Parquet in the warehouse, and not in its LOCATION.`,
      );
    }
    const hidden = entry.columns && table.columns.at(entry.columns.length);
    if (hidden) {
      notice(
        `As in Hive, "${hidden.name}" reads as NULL in partitions of ${fullName(table)} that are older than it. Alter the column with CASCADE.`,
      );
    }
    return {
      storage,
      isOutside,
      addFile(name, format, loaded) {
        if (folder && isOutside) return folder.reserve(name);
        const path = newDataPath(table, values, name);
        const absolutePath = transaction.reserve(lifetimeOf(table), path);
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
