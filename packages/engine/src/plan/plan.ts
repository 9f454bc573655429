// A query as a tree of operators. Plain data and core's values, so that another thread can compile it for itself.

import type { Field, SortOrder, Value } from '@skep/core';
import type { Span } from '../errors.js';
import type { DataFile } from '../formats/data-file.js';
import type { Frame } from '../parse/expression-syntax.js';
import type { PipeFormat } from '../parse/query-syntax.js';
import type { Row } from '../rows.js';
import type { Column, Expression, Invocation } from './expression.js';

export interface Assignment {
  readonly column: Column;
  readonly value: Expression;
}

export interface SortKey extends SortOrder {
  readonly value: Expression;
}

/** A column that a leaf gives, and its place among those that it has. */
export interface Pick {
  readonly column: Column;
  readonly index: number;
}

export interface ScanPart {
  readonly partitionValues: readonly Value[];
  readonly files: readonly DataFile[];
}

/** The virtual column that follows a table's partition columns. */
export const FILE_NAME_COLUMN = 'input__file__name';

export interface Scan {
  readonly kind: 'scan';
  readonly table: string;
  /** The columns in the files. An index past these picks a partition column. */
  readonly stored: readonly Field[];
  readonly picks: readonly Pick[];
  readonly parts: readonly ScanPart[];
}

export interface Values {
  readonly kind: 'values';
  readonly picks: readonly Pick[];
  readonly rows: readonly Row[];
}

export interface Filter {
  readonly kind: 'filter';
  readonly input: Plan;
  readonly predicate: Expression;
}

export interface Project {
  readonly kind: 'project';
  readonly input: Plan;
  readonly assignments: readonly Assignment[];
}

/** Gives each input row once for each variant, with that variant's values added: for grouping sets and DISTINCT. */
export interface Expand {
  readonly kind: 'expand';
  readonly input: Plan;
  readonly columns: readonly Column[];
  readonly variants: readonly (readonly Expression[])[];
}

/** Joins each input row to the rows that a table function makes of it. */
export interface Lateral {
  readonly kind: 'lateral';
  readonly input: Plan;
  readonly call: Invocation;
  readonly picks: readonly Pick[];
  readonly outer: boolean;
}

/**
 * The right side is held in a hash table. `mark` gives each left row once, with whether it has a match, and `single`
 * is a left join that fails on a second match: subqueries, semi joins and anti joins are made of these two.
 */
export interface Join {
  readonly kind: 'join';
  readonly type: 'inner' | 'left' | 'right' | 'full' | 'mark' | 'single';
  readonly left: Plan;
  readonly right: Plan;
  readonly condition: Expression;
  readonly mark?: Column;
  /** How often its sides have been cut up for being too large for memory. */
  readonly cuts?: number;
  readonly at?: Span;
}

export interface AggregateCall extends Invocation {
  readonly column: Column;
  /** One of the engine's own functions, such as `count`, whatever else has been given that name. */
  readonly own: boolean;
  /** The directions of WITHIN GROUP's keys, which are the last arguments. */
  readonly order?: readonly SortOrder[];
  /** Only rows for which this is true count. */
  readonly filter?: Expression;
}

export interface Aggregate {
  readonly kind: 'aggregate';
  readonly input: Plan;
  readonly keys: readonly Assignment[];
  readonly calls: readonly AggregateCall[];
  /** The keys of groups that exist even with no rows. Without GROUP BY there is one such, with no keys. */
  readonly standingGroups: readonly Row[];
}

export interface WindowCall extends AggregateCall {
  readonly frame: Frame;
  readonly distinct: boolean;
  readonly ignoreNulls: boolean;
}

export interface Window {
  readonly kind: 'window';
  readonly input: Plan;
  readonly partitionBy: readonly Expression[];
  readonly orderBy: readonly SortKey[];
  readonly calls: readonly WindowCall[];
  /** Its input is in order, and its expressions are columns or constants. Only a running query has such a one. */
  readonly sorted?: boolean;
}

/** Stable: equal rows keep their input order. */
export interface Sort {
  readonly kind: 'sort';
  readonly input: Plan;
  readonly keys: readonly SortKey[];
  /** Only this many of the first rows are wanted. */
  readonly top?: number;
  /** Rows that agree in so many of the keys must go to one thread. By default, in all. */
  readonly groupKeys?: number;
}

export interface Limit {
  readonly kind: 'limit';
  readonly input: Plan;
  readonly offset: number;
  readonly count: number;
}

/** UNION ALL. Each input's columns line up with `columns`. */
export interface Union {
  readonly kind: 'union';
  readonly inputs: readonly Plan[];
  readonly columns: readonly Column[];
}

/** Pipes all of the input's columns through a command. */
export interface Script {
  readonly kind: 'script';
  readonly input: Plan;
  readonly command: string;
  readonly columns: readonly Column[];
  readonly inputFormat?: PipeFormat;
  readonly outputFormat?: PipeFormat;
  /** With no AS, Hive gives a key and then the rest of the line. */
  readonly lastColumnTakesRest: boolean;
  readonly at: Span;
}

/** Bytes that an operator has put aside while a query runs: in memory or in a file, for any thread to read. */
export type Piece = Uint8Array | { readonly fd: number; readonly offset: number; readonly byteLength: number };

/** Encoded rows. Only a running query has these. */
export interface StoredRows {
  readonly kind: 'stored-rows';
  readonly columns: readonly Column[];
  readonly pieces: readonly Piece[];
}

/** What stands for an aggregate once it has read its input: partial groups, with equal keys in the same partition. */
export interface StoredGroups {
  readonly keys: readonly Assignment[];
  readonly calls: readonly AggregateCall[];
  readonly kind: 'stored-groups';
  readonly partitions: readonly (readonly Piece[])[];
}

/** Sort records in order, and the bound that is the start of the first in each piece. */
export interface Run {
  readonly pieces: readonly Piece[];
  readonly bounds: readonly Int32Array[];
}

/** What stands for a sort once it has read its input. */
export interface StoredRuns {
  readonly kind: 'stored-runs';
  readonly columns: readonly Column[];
  readonly runs: readonly Run[];
  /** Where its rows can be cut, in ascending order. */
  readonly bounds: readonly Int32Array[];
}

export type Plan =
  | Scan
  | Values
  | Filter
  | Project
  | Expand
  | Lateral
  | Join
  | Aggregate
  | Window
  | Sort
  | Limit
  | Union
  | Script
  | StoredRows
  | StoredRuns
  | StoredGroups;
