import { existsSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { type FoundFile, filesAt, isHidden } from './listing.js';

/** The files of an absolute path: a file, a folder or a glob. Hadoop's own are left out, unless the glob spells them. */
export async function filesMatching(path: string): Promise<FoundFile[]> {
  if (existsSync(path)) return filesAt(path);
  // A folder that exists is no pattern, though it be called `sales (copy)`.
  let cwd = dirname(path);
  while (!existsSync(cwd) && cwd !== dirname(cwd)) cwd = dirname(cwd);
  const parts = relative(cwd, path).split(sep);
  const { glob } = await import('tinyglobby');
  const matches = await glob(parts.join('/'), { cwd, absolute: true, onlyFiles: false, expandDirectories: false });
  const isWanted = (match: string): boolean => parts.some(isHidden) || !relative(cwd, match).split(sep).some(isHidden);
  const files = matches.filter(isWanted).sort().flatMap(filesAt);
  // `**` matches a folder and the files in it too.
  return [...new Map(files.map((file) => [file.path, file])).values()];
}
