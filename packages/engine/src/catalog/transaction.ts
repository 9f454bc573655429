import type { Draft } from './contents.js';
import { FolderWrite } from './disk/folder-write.js';
import { type Entry, fullName } from './entries.js';
import type { Edit, Store } from './store.js';

/** Where an entry is kept: in the warehouse, or for this session only. */
export type Lifetime = 'permanent' | 'temporary';

export function lifetimeOf(entry: Entry): Lifetime {
  return entry.kind === 'table' && entry.temporary ? 'temporary' : 'permanent';
}

export interface TransactionHost {
  readonly stores: Readonly<Record<Lifetime, Store>>;
  /** Called once a lock is won, as what was read before it may be out of date. */
  onLocked(): void;
  /** Called before an outside folder is changed. Gives the folder to change. */
  writable(folder: string): string;
  notice(message: string): void;
}

/** All that one statement changes. Only the stores that it opens are locked, or made. */
export class Transaction {
  private readonly edits = new Map<Lifetime, Edit>();
  private readonly folders = new Map<string, FolderWrite>();

  constructor(private readonly host: TransactionHost) {}

  /** Waits for other writers. From then on, the catalog reads as it is at this moment. */
  async open(lifetime: Lifetime = 'permanent'): Promise<Draft> {
    if (!this.edits.has(lifetime)) {
      this.edits.set(lifetime, await this.host.stores[lifetime].edit());
      this.host.onLocked();
    }
    return this.edit(lifetime).draft;
  }

  /** The draft that holds `entry`, which must be open. */
  draftFor(entry: Entry): Draft {
    return this.edit(lifetimeOf(entry)).draft;
  }

  put(entry: Entry): void {
    this.draftFor(entry).tables.set(fullName(entry), entry);
  }

  remove(entry: Entry): void {
    this.draftFor(entry).tables.delete(fullName(entry));
  }

  /** The absolute path for a new data file, which is removed unless the catalog comes to list it. */
  reserve(lifetime: Lifetime, path: string): string {
    return this.edit(lifetime).reserve(path);
  }

  /** The changes to a folder outside the warehouse. */
  folder(wanted: string): FolderWrite {
    const path = this.host.writable(wanted);
    const write = this.folders.get(path) ?? new FolderWrite(path);
    this.folders.set(path, write);
    return write;
  }

  /** Outside folders go first: a new partition there must be whole before the catalog points at it. */
  async commit(): Promise<void> {
    for (const folder of this.folders.values()) folder.check();
    for (const folder of this.folders.values()) await folder.publish(this.host.notice);
    this.edits.get('permanent')?.commit();
    this.edits.get('temporary')?.commit();
  }

  /** Undoes what was not committed, and lets other writers in. */
  end(): void {
    for (const part of [...[...this.folders.values()].reverse(), ...this.edits.values()]) {
      try {
        part.end();
      } catch (error) {
        // The statement's outcome is settled, and must be what the user hears of.
        this.host.notice(`Could not tidy up, which the next write will try again: ${(error as Error).message}`);
      }
    }
  }

  private edit(lifetime: Lifetime): Edit {
    const edit = this.edits.get(lifetime);
    if (!edit) throw new Error(`The ${lifetime} store has not been opened.`);
    return edit;
  }
}
