import { extname } from 'node:path';
import type { Field } from '@skep/core';
import { type Row, SkepError } from '@skep/engine';

export const FORMAT_NAMES = ['table', 'tsv', 'csv', 'jsonl', 'markdown', 'excel'] as const;

export type FormatName = (typeof FORMAT_NAMES)[number];

const EXTENSIONS = new Map<string, FormatName>([
  ['.csv', 'csv'],
  ['.json', 'jsonl'],
  ['.jsonl', 'jsonl'],
  ['.ndjson', 'jsonl'],
  ['.md', 'markdown'],
]);

/** Names that promise what no format gives. */
const MENDS = new Map([
  ['.parquet', "Use INSERT OVERWRITE DIRECTORY 'DIR' STORED AS PARQUET."],
  ['.xlsx', 'Use --format excel and a name that ends in .csv.'],
  ['.gz', 'Pipe the results through gzip.'],
]);

/** The format for `--output FILE` with no `--format`. */
export function formatOfFile(name: string): FormatName {
  const extension = extname(name).toLowerCase();
  const mend = MENDS.get(extension);
  if (mend) throw new SkepError(`--output cannot write ${extension} files. ${mend}`);
  return EXTENSIONS.get(extension) ?? 'tsv';
}

export interface Heading {
  readonly columns: readonly Field[];
  /** The line that Hive would print first, if `hive.cli.print.header` asks for one. */
  readonly hiveHeader?: readonly string[];
  /** Whether nothing has been printed before this result. */
  readonly isFirst: boolean;
}

/** Turns one result into text, a batch at a time. */
export interface Renderer {
  readonly head: string;
  rows(batch: readonly Row[]): string;
  tail?(): string;
}

export type Format = (heading: Heading) => Renderer;
