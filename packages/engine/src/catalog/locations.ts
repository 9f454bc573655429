import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { isWithin } from '../disk/files.js';
import { SkepError, type Span } from '../errors.js';

/** `--mount PREFIX=DIR`. */
export interface Mount {
  readonly prefix: string;
  readonly folder: string;
}

/** A scheme has two letters or more, so that `C:/data` is a path. */
const URI_ROOT = /^[a-z][a-z0-9+.-]+:(?:\/\/[^/]*|(?=\/))/i;
const LOCAL_URI_ROOT = /^file:(?:\/\/(?:localhost)?)?(?=\/)/i;

/** Turns the paths and URIs that scripts name into local paths. */
export class Locations {
  private readonly mounts: readonly Mount[];

  constructor(
    readonly workingDirectory: string,
    mounts: readonly Mount[] = [],
    private readonly redirect: (path: string) => string = (path) => path,
  ) {
    this.mounts = mounts.toSorted((a, b) => b.prefix.length - a.prefix.length);
  }

  /** What the catalog keeps: a relative path is pinned down, while mounts are applied afresh in each run. */
  toStored(location: string, parent?: string): string {
    const isPortable = URI_ROOT.test(location) || location.startsWith('/') || this.mountOf(location);
    if (isPortable) return location;
    // As in Hive, a partition's relative location lies within its table's. A leading dot starts from the working directory.
    const isWithinParent = parent !== undefined && !location.startsWith('.') && !isAbsolute(location);
    return isWithinParent ? `${parent.replace(/\/$/, '')}/${location}` : resolve(this.workingDirectory, location);
  }

  /** An absolute path, which need not exist. */
  toLocal(location: string, at?: Span): string {
    return this.redirect(this.toReal(location, at));
  }

  private toReal(location: string, at?: Span): string {
    const mount = this.mountOf(location);
    if (mount) {
      const folder = resolve(this.workingDirectory, mount.folder);
      const path = resolve(join(folder, location.slice(mount.prefix.length)));
      if (isWithin(folder, path)) return path;
      throw new SkepError(`${location} leads out of ${folder}, where ${mount.prefix} is mounted.`, at);
    }
    if (LOCAL_URI_ROOT.test(location)) return resolve(location.replace(LOCAL_URI_ROOT, ''));
    const root = URI_ROOT.exec(location)?.[0] ?? missingTopFolder(location);
    if (root === undefined) return resolve(this.workingDirectory, location);
    throw new SkepError(`${location} is not on this machine. Map it to a local folder with --mount ${root}=DIR.`, at);
  }

  /** Undefined unless the location is a folder on this machine. */
  findFolder(location: string): string | undefined {
    const isElsewhere = URI_ROOT.test(location) && !LOCAL_URI_ROOT.test(location);
    if (!this.mountOf(location) && (isElsewhere || missingTopFolder(location))) return undefined;
    const path = this.toLocal(location);
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : undefined;
  }

  private mountOf(location: string): Mount | undefined {
    return this.mounts.find(({ prefix }) => `${location}/`.startsWith(prefix.endsWith('/') ? prefix : `${prefix}/`));
  }
}

/** A path such as /user/hive/t is meant for HDFS. Taking it for a local one would make /user, or find no rows. */
function missingTopFolder(path: string): string | undefined {
  const top = /^\/[^/*?[{]+(?=\/|$)/.exec(path)?.[0];
  return top && !existsSync(top) ? top : undefined;
}
