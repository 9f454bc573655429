import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createContext, type Field, type HiveType, STRING } from '@skep/core';
import { afterAll } from 'vitest';
import type { DataFile } from '../../src/formats/data-file.js';
import type { Format } from '../../src/formats/format.js';
import { readRows, splitOf } from '../../src/formats/reader.js';
import type { StorageClause } from '../../src/formats/storage-clause.js';
import { openWriter } from '../../src/formats/writer.js';
import type { Row } from '../../src/rows.js';

export const context = createContext({ timeZone: 'America/Los_Angeles' });

export function columnsOf(types: Record<string, HiveType>): Field[] {
  return Object.entries(types).map(([name, type]) => ({ name, type }));
}

export function strings(...names: string[]): Field[] {
  return names.map((name) => ({ name, type: STRING }));
}

export function storage(
  serdeProperties: Record<string, string> = {},
  rest: Partial<StorageClause> = {},
): StorageClause {
  return { serdeProperties, tableProperties: {}, ...rest };
}

export function dataFile(path: string, format: Format): DataFile {
  return { path, size: statSync(path).size, format };
}

export function splitFile(file, bytes) {
  const starts = Array.from({ length: Math.max(1, Math.ceil(file.size / bytes)) }, (_, i) => (i === 0 ? 0 : i * bytes));
  return starts.flatMap((start) => splitOf(file, start, start + bytes) ?? []);
}

export async function read(
  file: DataFile,
  columns: readonly Field[],
  { wanted = [...columns.keys()], splitBytes = Infinity } = {},
) {
  const rows: Row[] = [];
  const misfits: string[] = [];
  const misfit = (describe: () => string) => void misfits.push(describe().replace(file.path, 'FILE'));
  for (const split of splitFile(file, splitBytes)) {
    for await (const batch of readRows(split, { columns, wanted, context, misfit })) rows.push(...batch);
  }
  return { rows, misfits };
}

/** A folder that lasts as long as the test file that asks for it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'skep-formats-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  let made = 0;
  const path = (name = `${made++}`) => join(folder, name);

  function put(content: string | Uint8Array, name?: string): string {
    const target = path(name);
    writeFileSync(target, content);
    return target;
  }

  async function write(format: Format, columns: readonly Field[], rows: Row[]): Promise<DataFile> {
    const target = path();
    const writer = openWriter(target, format, columns, context);
    await writer.write(rows);
    await writer.close();
    return dataFile(target, format);
  }

  /** The message of the SkepError that `work` fails with, with FILE for the paths in this folder. */
  async function failure(work: Promise<unknown>): Promise<string> {
    const error = await work.then(
      () => new Error('It did not fail.'),
      (thrown) => thrown,
    );
    if (error.name !== 'SkepError') throw error;
    return error.message.replaceAll(folder, '\0').replace(/\0[\w./]*\w/g, 'FILE');
  }

  return {
    path,
    put,
    write,
    failure,
    file: (content: string | Uint8Array, format: Format) => dataFile(put(content), format),
  };
}
