import { SkepError } from '../../errors.js';
import { inferCsv } from './csv-table.js';
import { detect } from './detect.js';
import type { DetectedFile, Inferred } from './inferred.js';
import { inferJson } from './json-table.js';
import type { InferOptions, InferredFormat } from './options.js';
import { findSources, Spool } from './sources.js';

export { type InferOptions, parseInferOptions } from './options.js';

export interface InferredTable extends Inferred {
  /** Deletes the temporary copies that `files` may name. */
  dispose(): void;
}

const FAMILIES: Readonly<Record<InferredFormat, 'CSV' | 'JSON' | 'Parquet'>> = {
  csv: 'CSV',
  tsv: 'CSV',
  json: 'JSON',
  jsonl: 'JSON',
  parquet: 'Parquet',
};

const CSV_OPTIONS = ['header', 'delimiter', 'quote', 'decimal', 'null'] as const;
const TEXT_OPTIONS = ['encoding', 'invalid', 'skip', 'footer'] as const;
const IDLE_OPTIONS = { CSV: [], JSON: CSV_OPTIONS, Parquet: [...CSV_OPTIONS, ...TEXT_OPTIONS] };

async function inferFiles(sources: readonly DetectedFile[], options: InferOptions, spool: Spool): Promise<Inferred> {
  const [first] = sources;
  const family = FAMILIES[first.format];
  const odd = sources.find(({ format }) => FAMILIES[format] !== family);
  if (odd !== undefined) {
    throw new SkepError(
      `${odd.file.path} is ${FAMILIES[odd.format]}, but ${first.file.path} is ${family}. Narrow the pattern.`,
    );
  }
  const idle = IDLE_OPTIONS[family].find((name) => options[name] !== undefined);
  if (idle !== undefined)
    throw new SkepError(`${first.file.path} is ${family}, for which the option ${idle} has no meaning.`);
  if (family === 'Parquet') return (await import('./parquet-table.js')).inferParquet(sources, spool);
  return family === 'CSV' ? inferCsv(sources, options) : inferJson(sources, options, spool);
}

/**
 * Finds the columns of files that have no DDL. `pattern` is a path, a folder, a glob or `-` for stdin. Every row is
 * looked at, so that each column's type holds all of its values.
 */
export async function inferTable(
  pattern: string,
  options: InferOptions = {},
  onRead?: (path: string) => void,
): Promise<InferredTable> {
  const spool = new Spool();
  try {
    const sources: DetectedFile[] = [];
    for (const file of await findSources(pattern, spool)) {
      onRead?.(file.path);
      const detected = await detect(file.path, options);
      // An empty text file has no format to agree or disagree with.
      if (file.size > 0 || detected.format === 'parquet') sources.push({ file, ...detected });
    }
    const table = sources.length === 0 ? undefined : await inferFiles(sources, options, spool);
    if (table === undefined || table.columns.length === 0) {
      throw new SkepError(
        `${pattern === '-' ? 'stdin' : pattern} is empty, so it has no columns. Declare them with CREATE TABLE.`,
      );
    }
    return { ...table, notices: table.notices.map((notice) => spool.named(notice)), dispose: () => spool.dispose() };
  } catch (error) {
    spool.dispose();
    if (error instanceof SkepError) error.message = spool.named(error.message);
    throw error;
  }
}
