import { statSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from './files.js';

export interface FoundFile {
  /** Absolute. */
  readonly path: string;
  readonly size: number;
}

/** Hadoop's rule, which passes over `_SUCCESS`, checksums and work in progress. */
export function isHidden(name: string): boolean {
  return name.startsWith('_') || name.startsWith('.');
}

export function visibleNames(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => !isHidden(name))
    .sort();
}

/** The file at `path`, or the files at any depth in that folder, in order of name. None if nothing is there. */
export function filesAt(path: string): FoundFile[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return visibleNames(path).flatMap((name) => filesAt(join(path, name)));
  return stats?.isFile() ? [{ path, size: stats.size }] : [];
}
