// A query as the cluster sees it: stages, each one run of `node job.mjs N` for each task, with shuffles between.

import type { Column, Expression, Plan } from '@skep/engine/plan';

export type Target = 'spark' | 'hive';

/** Rows that the cluster's own SQL reads. The plan's leaf is a scan. */
export interface TableInput {
  readonly kind: 'table';
  /** SQL, as are the conditions. */
  readonly from: string;
  readonly where: readonly string[];
  readonly columns: readonly Column[];
}

/** Blocks of encoded rows or partial groups. The plan has a leaf for each side, in order. */
export interface ShuffleInput {
  readonly kind: 'shuffle';
  readonly sides: readonly (readonly Stage[])[];
  /** All is in one bucket, whose task must run even if that is empty. */
  readonly gathers?: boolean;
  /** Every bucket has all of the last side. */
  readonly broadcasts?: boolean;
}

/** `none` is for a plan that needs no input, and runs once. */
export type Input = TableInput | ShuffleInput | { readonly kind: 'none' };

export interface RowsOutput {
  readonly kind: 'rows';
  readonly side: number;
  readonly keys: readonly Expression[];
  readonly buckets: number;
  /** Each row goes to every bucket. */
  readonly broadcast?: boolean;
}

/** Typed columns, for the cluster to write. */
export interface ColumnsOutput {
  readonly kind: 'columns';
  /** Timestamps can be no finer. */
  readonly microseconds: boolean;
  /** If they go to a text file: what it cannot hold. */
  readonly text?: { readonly breakers: readonly string[]; readonly nullText?: string };
}

/** `display` is the text that Hive prints, and `encoded` is for skep to read back. */
export type ResultOutput = ColumnsOutput | { readonly kind: 'display' | 'encoded' };

/** For `groups`, the plan ends in an aggregate, of which only the first half is run. */
export type Output = RowsOutput | { readonly kind: 'groups' } | ResultOutput;

export interface Stage {
  readonly input: Input;
  readonly plan: Plan;
  readonly output: Output;
}
