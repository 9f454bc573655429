import { DEFAULT_DATABASE } from '../catalog/entries.js';
import { type InferOptions, inferTable, parseInferOptions } from '../formats/infer/index.js';
import type { SessionState } from './state.js';

/** Typed, or as text from a command line. */
export type FileOptions = InferOptions | Readonly<Record<string, string>>;

/** Makes files with no DDL into a table that queries can read. Gives what deletes its temporary copies. */
export async function registerFiles(
  { catalog, host }: SessionState,
  name: string,
  path: string,
  options: FileOptions,
): Promise<() => void> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const { columns, files, notices, dispose } = await inferTable(
    path === '-' ? path : catalog.locations.toLocal(path),
    parseInferOptions(given.map(([option, value]) => [option, String(value)])),
    (file) => host.onRead?.(file, 'data'),
  );
  catalog.register({
    kind: 'table',
    database: DEFAULT_DATABASE,
    name: name.toLowerCase(),
    columns,
    partitionColumns: [],
    partitions: () => [{ values: [], files: () => files }],
  });
  const notify = host.notices.beginStatement();
  for (const notice of notices) notify(notice);
  return dispose;
}
