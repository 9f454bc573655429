import { copyFileSync, existsSync, mkdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWithin } from '../../disk/files.js';
import { visibleNames } from '../../disk/listing.js';
import { type Contents, EMPTY_CONTENTS } from '../contents.js';
import type { Entry, TableEntry } from '../entries.js';
import { type Edit, MemoryStore, type Snapshot, type Store } from '../store.js';
import { MARKER_FILE } from './marker.js';
import { temporaryPath } from './temporary.js';
import type { Warehouse } from './warehouse.js';

const PRIVATE = { recursive: true, mode: 0o700 };

/** The warehouse's contents with absolute paths, so that another store can list the same files. */
function borrow(warehouse: Warehouse): Contents {
  const pinned = (table: TableEntry): TableEntry => ({
    ...table,
    partitions: table.partitions.map((partition) => ({
      ...partition,
      files: partition.files.map((file) => ({ ...file, path: join(warehouse.folder, file.path) })),
    })),
  });
  const contents = warehouse.read();
  const entry = (found: Entry): Entry => (found.kind === 'table' ? pinned(found) : found);
  return {
    ...contents,
    tables: new Map(Array.from(contents.tables, ([name, found]) => [name, entry(found)])),
    detached: new Map(Array.from(contents.detached, ([name, table]) => [name, pinned(table)])),
  };
}

/** Starts as a warehouse is, and keeps every change, in it or in outside folders, to itself. No data is copied. */
export class Rehearsal implements Store {
  private readonly root = temporaryPath();
  readonly folder = join(this.root, 'warehouse');
  private readonly store: MemoryStore;
  /** The outside folders that have a stand-in. */
  private readonly mirrored: string[] = [];

  constructor(
    warehouse: Warehouse | undefined,
    private readonly notice: (message: string) => void,
  ) {
    this.store = new MemoryStore(() => (warehouse ? borrow(warehouse) : EMPTY_CONTENTS));
  }

  snapshot(): Snapshot {
    return this.store.snapshot();
  }

  async edit(): Promise<Edit> {
    return {
      ...(await this.store.edit()),
      reserve: (path) => {
        mkdirSync(dirname(join(this.folder, path)), PRIVATE);
        return join(this.folder, path);
      },
    };
  }

  /** Where to write instead of an outside folder. */
  forWriting(folder: string): string {
    if (isWithin(this.root, folder)) return folder;
    this.notice(`${folder} is left as it is: this run writes to a throw-away copy.`);
    mkdirSync(this.root, PRIVATE);
    return this.mirror(folder);
  }

  /** Where to read a path, so that what this run wrote is seen. */
  forReading(path: string): string {
    const isAffected = this.mirrored.some((folder) => isWithin(folder, path) || isWithin(path, folder));
    return isAffected ? this.mirror(path) : path;
  }

  close(): void {
    rmSync(this.root, { recursive: true, force: true });
  }

  private mirror(path: string): string {
    this.link(path);
    this.mirrored.push(path);
    return this.standIn(path);
  }

  /** Links will do, as skep replaces files and never writes into them. */
  private link(path: string): void {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || this.mirrored.some((folder) => isWithin(folder, path))) return;
    const standIn = this.standIn(path);
    mkdirSync(stats.isDirectory() ? standIn : dirname(standIn), PRIVATE);
    if (stats.isDirectory()) {
      if (existsSync(join(path, MARKER_FILE))) copyFileSync(join(path, MARKER_FILE), join(standIn, MARKER_FILE));
      for (const name of visibleNames(path)) this.link(join(path, name));
    } else symlinkSync(path, standIn);
  }

  private standIn(path: string): string {
    return join(this.root, 'outside', path.replace(/^([a-z]):/i, '$1'));
  }
}
