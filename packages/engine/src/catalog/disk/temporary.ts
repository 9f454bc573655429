import { lstatSync, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileError } from '../../formats/faults.js';
import { claimName, claimsIn, hasDied } from './claim.js';

function removeAbandoned(folder: string): void {
  for (const { name } of claimsIn(folder, 'temporary').filter(hasDied)) {
    const path = join(folder, name);
    const owner = lstatSync(path, { throwIfNoEntry: false })?.uid;
    if (owner === (process.getuid?.() ?? owner)) rmSync(path, { recursive: true, force: true });
  }
}

/**
 * A new path for what must not outlast this process. Ctrl-C has to end even an endless loop, so no handler can tidy up
 * after it: instead, what dead processes left in the folder is removed here.
 */
export function temporaryPath(folder = tmpdir()): string {
  try {
    removeAbandoned(folder);
  } catch {
    // Another run's leftovers are no reason for this one to fail.
  }
  return join(folder, claimName('temporary'));
}

/** Makes a private folder at a `temporaryPath`. */
export function makeTemporaryFolder(): string {
  const folder = temporaryPath();
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    throw fileError('write', `in the temporary folder ${tmpdir()} (TMPDIR chooses another)`, error);
  }
  return folder;
}
