import { type Contents, type Draft, draftOf } from './contents.js';

/** The contents at one moment. The files that they list stay in place until it is released. */
export interface Snapshot {
  readonly contents: Contents;
  release(): void;
}

/** The sole right to change a store, held until `end`. */
export interface Edit {
  readonly draft: Draft;
  /** The file that `commit` replaces, if there is one. */
  readonly catalogPath?: string;
  /** Makes room for a data file at this relative path, and gives its absolute one. It is removed unless committed. */
  reserve(path: string): string;
  commit(): void;
  end(): void;
}

/** A place where a catalog is kept. */
export interface Store {
  /** What the paths of its data files are relative to. */
  readonly folder: string;
  snapshot(): Snapshot;
  edit(): Promise<Edit>;
  close(): void;
}

/** Follows DDL in memory and holds no data, for `skep check`. */
export class MemoryStore implements Store {
  readonly folder = '';
  private contents: Contents | undefined;

  constructor(private readonly initial: () => Contents) {}

  snapshot(): Snapshot {
    this.contents ??= this.initial();
    return { contents: this.contents, release() {} };
  }

  async edit(): Promise<Edit> {
    const draft = draftOf(this.snapshot().contents);
    return {
      draft,
      reserve() {
        throw new Error('A catalog in memory holds no files.');
      },
      commit: () => {
        this.contents = draft;
      },
      end() {},
    };
  }

  close(): void {}
}
