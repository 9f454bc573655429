import type { Draft } from './contents.js';
import { finishCommits, recordCommit } from './disk/commits.js';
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
      await finishCommits(this.edit(lifetime), this.host.notice);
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

  /** Outside folders are made ready first, and all take effect with the catalog. */
  async commit(): Promise<void> {
    const edits = (['permanent', 'temporary'] as const).flatMap((lifetime) => this.edits.get(lifetime) ?? []);
    // Every writer locks folders in the same order, so none can wait for another that waits for it.
    const paths = [...this.folders.keys()].sort();
    const commit = edits.length > 0 ? recordCommit(edits[0], paths) : undefined;
    for (const folder of this.folders.values()) folder.check();
    for (const path of paths) await this.folders.get(path)?.publish(commit, this.host.notice);
    for (const edit of edits) edit.commit();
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
