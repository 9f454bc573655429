import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { namesIn, removeEmptyFolders, syncFile } from '../../disk/files.js';
import { SkepError } from '../../errors.js';
import { type Claim, claimName, claimsIn, hasDied } from './claim.js';
import { lock, tryLock } from './lock.js';
import { type CommitPoint, dataFilesIn, finishWrite, type OwnFile, readMarker, writeMarker } from './marker.js';

/** One statement's changes to a folder outside the warehouse. Nothing shows until `publish`. */
export class FolderWrite {
  private readonly added: { readonly name: string; readonly staged: string }[] = [];
  private replaces: 'nothing' | 'own files' | 'everything' = 'nothing';
  private firstMade: string | undefined;
  private claim: Claim | undefined;

  constructor(private readonly folder: string) {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new SkepError(`Cannot write into ${folder}: it is a file, not a folder.`);
    }
  }

  /** Where to write a file that will be called `name`, or something like it if that is taken. */
  reserve(name: string): string {
    this.make();
    const staged = `${claimName('staged')}-${name}`;
    this.added.push({ name, staged });
    return join(this.folder, staged);
  }

  /** The new files are to be all that is there, which is refused if skep did not write the old ones. */
  overwrite(): void {
    this.replaces = 'everything';
    this.check();
    this.make();
  }

  dropOwnFiles(): void {
    this.replaces = 'own files';
  }

  check(): void {
    const foreign = this.replaces === 'everything' ? dataFilesIn(this.folder).find(({ isOwn }) => !isOwn) : undefined;
    if (!foreign) return;
    throw new SkepError(
      `Cannot overwrite ${this.folder}: it holds ${relative(this.folder, foreign.path)}, which skep did not write. Move your files away, or choose another folder.`,
    );
  }

  /** Locks the folder until `end`. The change takes effect at `commit`, or at once if there is none. */
  async publish(commit: CommitPoint | undefined, notice: (message: string) => void): Promise<void> {
    if (this.added.length === 0 && readMarker(this.folder).files.length === 0) {
      this.firstMade = undefined;
      return;
    }
    this.claim = await lock(this.folder, notice);
    const old = finishWrite(this.folder);
    this.removeOrphans();
    this.check();
    const [kept, dropped] = this.replaces === 'nothing' ? [old, []] : [[], old];
    const added = this.nameNewFiles(dropped);
    const retired = dropped.filter(({ name }) => !added.some((file) => file.name === name));
    const marker = { files: [...kept, ...added], retired };
    writeMarker(this.folder, commit ? { files: old, retired: [], next: { ...marker, ...commit } } : marker);
    if (this.replaces === 'own files') this.firstMade = this.folder;
  }

  /** Gives the new files their names if the change took effect, and removes them if it did not. */
  end(): void {
    try {
      if (this.claim) finishWrite(this.folder);
      for (const { staged } of this.added) rmSync(join(this.folder, staged), { force: true });
    } finally {
      this.claim?.release();
    }
    if (this.firstMade) removeEmptyFolders(dirname(this.firstMade), this.folder);
  }

  /** Finishes or removes the writes of processes that have died, unless another writer is at work. */
  recover(): void {
    const claim = tryLock(this.folder);
    if (!claim) return;
    try {
      finishWrite(this.folder);
      this.removeOrphans();
    } finally {
      claim.release();
    }
  }

  private make(): void {
    if (!existsSync(this.folder)) this.firstMade = mkdirSync(this.folder, { recursive: true });
  }

  private removeOrphans(): void {
    for (const { name } of claimsIn(this.folder, 'staged').filter(hasDied)) rmSync(join(this.folder, name));
  }

  /** Follows Hive: `000000_0`, then `000000_0_copy_1`. Names are compared as a file system that ignores case would. */
  private nameNewFiles(dropped: readonly OwnFile[]): OwnFile[] {
    const freed = new Set(dropped.map(({ name }) => name));
    const others = namesIn(this.folder).filter((name) => !freed.has(name));
    const taken = new Set(others.map((name) => name.toLowerCase()));
    return this.added.map(({ name: wanted, staged }) => {
      let name = wanted;
      for (let copy = 1; taken.has(name.toLowerCase()); copy++) name = wanted.replace(/\.|$/, `_copy_${copy}$&`);
      taken.add(name.toLowerCase());
      const path = join(this.folder, staged);
      syncFile(path);
      return { name, staged, size: statSync(path).size };
    });
  }
}
