import { appendFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { foldersBelow, readIfPresent, removeEmptyFolders, syncFile, syncFolder, unless } from '../../disk/files.js';
import { SkepError } from '../../errors.js';
import { fileError } from '../../formats/faults.js';
import { type Contents, draftOf, EMPTY_CONTENTS, listedFiles } from '../contents.js';
import type { Edit, Snapshot, Store } from '../store.js';
import { CATALOG_FILE, isDataPath, parseCatalog, printCatalog } from './catalog-file.js';
import { Claim, liveClaims } from './claim.js';
import { lock, tryLock } from './lock.js';

export interface WarehouseOptions {
  /** Whether a commit must survive a power cut. */
  readonly durable: boolean;
  notice(message: string): void;
}

/** A folder with a catalog file and the data files that it lists. docs/warehouse.md describes the protocol. */
export class Warehouse implements Store {
  private readonly catalogPath: string;
  private readonly claimsFolder: string;
  /** Names every file that may need removing, before it can come to that, so that tidying never has to guess. */
  private readonly journalPath: string;
  private readonly readers = new Set<Claim>();
  private cached: { text: string | undefined; contents: Contents } = { text: undefined, contents: EMPTY_CONTENTS };

  constructor(
    readonly folder: string,
    private readonly options: WarehouseOptions,
  ) {
    this.catalogPath = join(folder, CATALOG_FILE);
    this.claimsFolder = join(folder, '.skep');
    this.journalPath = join(this.claimsFolder, 'journal');
  }

  /** The latest contents, with no promise that their files will stay. */
  read(): Contents {
    const text = readIfPresent(this.catalogPath);
    if (text !== this.cached.text) {
      this.cached = { text, contents: text === undefined ? EMPTY_CONTENTS : parseCatalog(text, this.catalogPath) };
    }
    return this.cached.contents;
  }

  snapshot(): Snapshot {
    // The first reading refuses a newer format before anything is touched. The second is the one that the claim covers.
    if (this.read() === EMPTY_CONTENTS) return { contents: EMPTY_CONTENTS, release() {} };
    const claim = unless(['ENOENT', 'EACCES', 'EPERM', 'EROFS', 'ENOSPC', 'EDQUOT'], () => {
      return new Claim(this.claimsFolder, 'reader');
    });
    if (claim) this.readers.add(claim);
    return { contents: this.read(), release: () => claim && this.readers.delete(claim) && claim.release() };
  }

  async edit(): Promise<Edit> {
    this.read();
    const firstMade = this.makeFolder();
    const claim = await lock(this.claimsFolder, this.options.notice);
    try {
      this.tidy(claim);
      return this.editUnder(claim, firstMade);
    } catch (error) {
      claim.release();
      throw error;
    }
  }

  /** Removes the claims and the files of writers that have died. */
  recover(): void {
    for (const purpose of ['reader', 'writer'] as const) liveClaims(this.claimsFolder, purpose);
    this.tidyIfFree();
    if (!existsSync(this.catalogPath)) removeEmptyFolders(this.folder, this.claimsFolder);
  }

  close(): void {
    for (const claim of this.readers) claim.release();
    this.readers.clear();
  }

  /** Gives the first folder that had to be made, if any. */
  private makeFolder(): string | undefined {
    try {
      return mkdirSync(this.claimsFolder, { recursive: true });
    } catch (error) {
      throw fileError('write', `the warehouse ${this.folder}`, error);
    }
  }

  private editUnder(claim: Claim, firstMade: string | undefined): Edit {
    const before = this.read();
    const draft = draftOf(before);
    const created: string[] = [];
    return {
      draft,
      catalogPath: this.catalogPath,
      reserve: (path) => {
        this.note([path]);
        created.push(path);
        mkdirSync(dirname(join(this.folder, path)), { recursive: true });
        return join(this.folder, path);
      },
      commit: () => this.commit(claim, before, draft, created),
      end: () => {
        // While the claim stands nothing was committed, so no reader can want these files.
        if (claim.stands) this.remove(created);
        claim.release();
        this.tidyIfFree();
        if (firstMade && !existsSync(this.catalogPath)) removeEmptyFolders(dirname(firstMade), this.claimsFolder);
      },
    };
  }

  private commit(claim: Claim, before: Contents, after: Contents, created: readonly string[]): void {
    const text = printCatalog(after);
    if (text === (this.cached.text ?? printCatalog(EMPTY_CONTENTS)) && claim.stands) return;
    const { durable } = this.options;
    const kept = listedFiles(after);
    try {
      if (durable) this.sync(created.filter((path) => kept.has(path)));
      this.note([...listedFiles(before)].filter((path) => !kept.has(path)));
      claim.become(this.catalogPath, text, durable);
    } catch (cause) {
      if (claim.stands) throw cause;
      const message = `Another process took this one for dead and took over ${this.folder}. Nothing was changed: run the statement again.`;
      throw new SkepError(message, undefined, { cause });
    }
    this.cached = { text, contents: after };
    if (durable) syncFolder(this.folder);
  }

  private sync(paths: readonly string[]): void {
    const files = paths.map((path) => join(this.folder, path));
    files.forEach(syncFile);
    const folders = files.flatMap((file) => [...foldersBelow(this.folder, dirname(file)), this.folder]);
    new Set(folders).forEach(syncFolder);
  }

  private note(paths: readonly string[]): void {
    // The newline comes first, so that a line cut short by a full disk does not spoil the next.
    if (paths.length > 0) appendFileSync(this.journalPath, `\n${paths.join('\n')}`);
  }

  private tidyIfFree(): void {
    const claim = existsSync(this.journalPath) && tryLock(this.claimsFolder);
    if (!claim) return;
    try {
      this.tidy(claim);
    } finally {
      claim.release();
    }
  }

  /** Removes what failed statements left behind and what finished ones replaced, unless a query may be reading it. */
  private tidy(claim: Claim): void {
    if (liveClaims(this.claimsFolder, 'reader').length > 0) return;
    const journal = readIfPresent(this.journalPath);
    if (journal === undefined) return;
    const listed = listedFiles(this.read());
    if (!claim.stands) return;
    this.remove(journal.split('\n').filter((path) => isDataPath(path) && !listed.has(path)));
    rmSync(this.journalPath, { force: true });
  }

  private remove(paths: readonly string[]): void {
    const files = paths.map((path) => join(this.folder, path));
    for (const file of files) unless(['ENOTDIR'], () => rmSync(file, { force: true }));
    for (const folder of new Set(files.map(dirname))) removeEmptyFolders(this.folder, folder);
  }
}
