import {
  closeSync,
  existsSync,
  fchmodSync,
  fstatSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { fileError, SkepError, temporaryPath } from '@skep/engine';
import type { Destination } from './destination.js';

/** `--output FILE`. Results gather in a hidden file beside it, which takes its place only when all went well. */
export class OutputFile implements Destination {
  readonly isTerminal = false;
  private readonly existing: Stats | undefined;
  private readonly target: string;
  /** A device or a pipe cannot be replaced, and has no draft. */
  private readonly draft: string | undefined;
  private readonly descriptor: number;

  constructor(
    private readonly name: string,
    warehouse: string,
  ) {
    const existing = this.attempt(() => statSync(name, { throwIfNoEntry: false }));
    this.existing = existing;
    // As with `--table t=- < data.csv`.
    if (existing) this.refuseIfSame(fstatSync(0));
    const isFile = existing?.isFile() ?? true;
    this.target = isFile ? this.attempt(() => realLocation(name)) : name;
    if (existsSync(warehouse) && this.target.startsWith(realpathSync(warehouse) + sep)) {
      throw new SkepError(`--output ${name} is inside the warehouse. Choose a file outside it.`);
    }
    this.draft = isFile ? temporaryPath(dirname(this.target)) : undefined;
    this.descriptor = this.attempt(() => (this.draft ? openSync(this.draft, 'wx') : openSync(name, 'w')));
    if (existing && isFile) fchmodSync(this.descriptor, existing.mode);
  }

  /** Compares files, not paths, so that a link or another spelling makes no difference. */
  refuseAsInput(path: string): void {
    if (this.existing) this.refuseIfSame(statSync(path, { throwIfNoEntry: false }));
  }

  private refuseIfSame(input: Stats | undefined): void {
    if (!this.existing?.isFile()) return;
    if (input?.ino !== this.existing.ino || input.dev !== this.existing.dev) return;
    throw new SkepError(`--output ${this.name} would overwrite one of this run's inputs. Choose another file.`);
  }

  async write(text: string | Uint8Array): Promise<boolean> {
    this.attempt(() => writeFileSync(this.descriptor, text));
    return true;
  }

  commit(): void {
    const { draft, target } = this;
    if (draft) this.attempt(() => renameSync(draft, target));
  }

  close(): void {
    closeSync(this.descriptor);
    if (this.draft) rmSync(this.draft, { force: true });
  }

  private attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw fileError('write', this.name, error);
    }
  }
}

function realLocation(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(resolve(path))), basename(path));
}
