import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export function sourcePath(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url));
}

export const DATA_FOLDER = sourcePath('../data');
export const SKEP = sourcePath('../../apps/cli/dist/skep.js');

/** Lends an empty folder. It is beside the data, as the system's temporary folder may be held in memory. */
export async function withScratch<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  mkdirSync(DATA_FOLDER, { recursive: true });
  const folder = mkdtempSync(join(DATA_FOLDER, 'scratch-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
