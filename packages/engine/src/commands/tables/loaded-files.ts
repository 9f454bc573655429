// Files that LOAD DATA copies are kept as they are, so their table's format must be theirs.
import type { FileEntry } from '../../catalog/entries.js';
import { SkepError, type Span } from '../../errors.js';
import type { DataFile } from '../../formats/data-file.js';
import { type Format, isTextFormat } from '../../formats/format.js';
import { tableFormat } from '../../formats/from-storage.js';
import { withFile } from '../../formats/open-file.js';
import type { StorageClause } from '../../formats/storage-clause.js';

const PROBE_BYTES = 64;

/** More than the first letters is asked for, as a line of text may well begin with ORC or SEQ. */
const CONTAINERS: Readonly<Record<string, (head: string, tail: string) => boolean>> = {
  Parquet: (head, tail) => head.startsWith('PAR1') && (tail.endsWith('PAR1') || head[4] === '\x15'),
  ORC: (head, tail) => head.startsWith('ORC') && tail.slice(-4, -1) === 'ORC' && !tail.endsWith('\n'),
  Avro: (head) => head.startsWith('Obj\x01') && head.includes('avro.'),
  SequenceFile: (head) => head.startsWith('SEQ\x06'),
  RCFile: (head) => head.startsWith('RCF\x01') && head[4] <= '\x01',
};

function containerOf({ path, size }: DataFile): string {
  const [head, tail] = withFile(path, (file) =>
    [0, Math.max(0, size - PROBE_BYTES)].map((position) => {
      const bytes = Buffer.alloc(PROBE_BYTES);
      return bytes.toString('latin1', 0, file.read(bytes, position));
    }),
  );
  return Object.keys(CONTAINERS).find((name) => CONTAINERS[name](head, tail)) ?? 'text';
}

export function refuseOtherFormat(file: DataFile, table: string, at: Span): void {
  const { path, size, format } = file;
  const found = containerOf(file);
  if (found !== 'text' && found !== 'Parquet') {
    throw new SkepError(`${path} is in the ${found} format, which skep cannot read. Export it as Parquet or text.`, at);
  }
  const declared = format.kind === 'foreign' ? format.name : format.kind === 'parquet' ? 'Parquet' : 'text';
  if (found === declared || (size === 0 && format.kind !== 'foreign')) return;
  throw new SkepError(
    `${path} is ${found}, but ${table} is stored as ${declared}. Load it into a ${found} table, and INSERT from there.`,
    at,
  );
}

function formatUnder(declared: Format, { format, loaded }: FileEntry): Format {
  if (loaded)
    return format.kind === declared.kind || (isTextFormat(format) && isTextFormat(declared)) ? declared : format;
  const isDeclaredText = format.kind === 'delimited' && !format.lossless && declared.kind === 'delimited';
  return isDeclaredText ? { ...format, nullText: declared.nullText } : format;
}

/**
 * Loaded files follow a change of DDL, such as a new delimiter, but text is never taken for Parquet, nor the reverse.
 * Files that skep wrote keep their layout, as any other would shift their columns. Only the spelling of NULL follows.
 */
export function rereadAs(files: readonly FileEntry[], storage: StorageClause): FileEntry[] {
  const declared = tableFormat(storage);
  return files.map((file) => ({ ...file, format: formatUnder(declared, file) }));
}
