import { accessSync, chmodSync, constants, copyFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { makeTemporaryFolder } from '../../catalog/disk/temporary.js';

/** A program and its arguments. As in Hive there is no shell: blanks part the words, and quotes join them. */
export function splitCommand(command: string): string[] {
  const words = command.match(/(?:"[^"]*"?|'[^']*'?|[^\s"'])+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"?|'([^']*)'?/g, '$1$2'));
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The added file that a command's first word names, if any. */
export function addedProgram(word: string, addedFiles: ReadonlyMap<string, string>): string | undefined {
  const name = basename(word);
  return addedFiles.has(name) && (word === name || word === `./${name}`) ? name : undefined;
}

/** Like a task's folder on a cluster, it holds the added files and nothing else, and the program can be run. */
export function makeTaskFolder(addedFiles: ReadonlyMap<string, string>, program: string | undefined): string {
  const folder = makeTemporaryFolder();
  for (const [name, path] of addedFiles) {
    const place = join(folder, name);
    if (name === program && !isExecutable(path)) {
      copyFileSync(path, place);
      chmodSync(place, 0o700);
    } else symlinkSync(path, place);
  }
  return folder;
}
