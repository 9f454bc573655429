import type { Field } from '@skep/core';
import type { Row } from '@skep/engine';

export const FORMAT_NAMES = ['table', 'tsv', 'csv', 'jsonl', 'markdown', 'excel'] as const;

export type FormatName = (typeof FORMAT_NAMES)[number];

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
