import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { duckdbString } from '../duckdb-sql.js';
import { DATA_FOLDER, withScratch } from '../paths.js';

/** A folder of generated files, and how each engine reads it. */
export interface Dataset {
  /** Also its name as a table, in both engines. */
  readonly name: string;
  /** What stands between the name and LOCATION in CREATE EXTERNAL TABLE. With none, the file is given to `--table`. */
  readonly hive?: string;
  readonly properties?: Readonly<Record<string, string>>;
  /** The table function that reads the files, given a pattern for them as an SQL string. */
  duckdb(files: string): string;
  /** `size` is about the bytes of text to make, before any compression. */
  write(folder: string, size: number): Promise<void>;
}

export function filesIn(folder: string): string {
  return duckdbString(join(folder, '*'));
}

/** The dataset's folder, written first unless an earlier run left it. */
export async function prepare(dataset: Dataset, size: number): Promise<string> {
  const folder = join(DATA_FOLDER, `${dataset.name}-${size}`);
  if (existsSync(folder)) return folder;
  console.error(`  generating ${dataset.name}`);
  // Only a whole dataset gets the name, so an interrupted run leaves no short one to be found later.
  await withScratch(async (scratch) => {
    await dataset.write(scratch, size);
    renameSync(scratch, folder);
  });
  return folder;
}
