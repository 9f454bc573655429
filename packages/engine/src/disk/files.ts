import { closeSync, fsyncSync, openSync, readdirSync, readFileSync, rmdirSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';

export function hasCode(error: unknown, ...codes: readonly string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? '');
}

/** The result of `action`, or undefined if the system refuses it with one of `codes`. */
export function unless<Result>(codes: readonly string[], action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (hasCode(error, ...codes)) return undefined;
    throw error;
  }
}

export function readIfPresent(path: string): string | undefined {
  return unless(['ENOENT'], () => readFileSync(path, 'utf8'));
}

export function namesIn(folder: string): string[] {
  return unless(['ENOENT'], () => readdirSync(folder)) ?? [];
}

export function syncFile(path: string): void {
  sync(path, 'r+');
}

/** Makes the names in a folder survive a power cut. Windows and some network drives cannot. */
export function syncFolder(path: string): void {
  unless(['EISDIR', 'EPERM', 'EINVAL', 'ENOTSUP'], () => sync(path, 'r'));
}

function sync(path: string, mode: string): void {
  const descriptor = openSync(path, mode);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}

/** `folder` and those above it, up to but without `limit`. */
export function* foldersBelow(limit: string, folder: string): Generator<string> {
  for (let current = folder; !isWithin(current, limit); current = dirname(current)) yield current;
}

export function removeEmptyFolders(limit: string, folder: string): void {
  for (const current of foldersBelow(limit, folder)) {
    unless(['ENOENT', 'ENOTEMPTY', 'EEXIST', 'ENOTDIR', 'EBUSY', 'EACCES', 'EPERM'], () => rmdirSync(current));
  }
}
