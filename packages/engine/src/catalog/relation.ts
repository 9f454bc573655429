import type { Field, Value } from '@skep/core';
import type { DataFile } from '../formats/data-file.js';
import type { Row } from '../rows.js';

export interface Partition {
  /** One for each partition column, of that column's type. */
  readonly values: readonly Value[];
  /** Called only for partitions that a query did not prune. */
  files(): readonly DataFile[];
}

interface Named {
  readonly database: string;
  readonly name: string;
  readonly columns: readonly Field[];
}

export interface StoredTable extends Named {
  readonly kind: 'table';
  readonly partitionColumns: readonly Field[];
  /** A table with no partition columns has exactly one. */
  partitions(): readonly Partition[];
}

export interface View extends Named {
  readonly kind: 'view';
  readonly sql: string;
  /** The database that was current when the view was made: bare names in `sql` belong to it. */
  readonly homeDatabase: string;
}

export interface MemoryTable extends Named {
  readonly kind: 'rows';
  readonly rows: readonly Row[];
}

/** What a query needs to know of something that it can select from. */
export type Relation = StoredTable | View | MemoryTable;
