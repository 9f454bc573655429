import type { Field } from '@skep/core';
import type { Span } from '../errors.js';
import type { Call, Expression, Name, OrderItem, Window } from './expression-syntax.js';

export interface TableName {
  readonly database?: Name;
  readonly name: Name;
  readonly at: Span;
}

export interface TableReference {
  readonly kind: 'table';
  readonly table: TableName;
  readonly alias?: Name;
  readonly sample?: Sample;
}

/** `TABLESAMPLE (n ROWS)`, or `TABLESAMPLE (BUCKET x OUT OF y ON keys)`. */
export type Sample =
  | { readonly kind: 'rows'; readonly count: number }
  | {
      readonly kind: 'bucket';
      readonly bucket: number;
      readonly outOf: number;
      readonly keys: readonly Expression[];
      readonly at: Span;
    };

/** `(query) alias`, `(VALUES ...) alias (a, b)`, `TABLE (VALUES ...) AS alias (a, b)`. */
export interface DerivedTable {
  readonly kind: 'derived';
  readonly query: Query;
  readonly alias?: Name;
  readonly columnNames?: readonly Name[];
}

export type JoinType = 'inner' | 'left' | 'right' | 'full' | 'semi' | 'anti';

/** A comma and CROSS JOIN are inner joins. */
export interface Join {
  readonly kind: 'join';
  readonly type: JoinType;
  readonly left: From;
  readonly right: From;
  readonly on?: Expression;
  readonly using?: readonly Name[];
  readonly at: Span;
}

export interface LateralView {
  readonly kind: 'lateral';
  readonly input: From;
  readonly call: Call;
  readonly outer: boolean;
  readonly alias?: Name;
  readonly columnNames: readonly Name[];
}

export type From = TableReference | DerivedTable | Join | LateralView;

export interface SelectItem {
  readonly value: Expression;
  /** None, one, or several for a table function: `explode(m) AS (k, v)`. */
  readonly aliases: readonly Name[];
}

export interface GroupBy {
  readonly keys: readonly Expression[];
  /** Grouping sets; their expressions may or may not be among `keys`. */
  readonly sets?: 'rollup' | 'cube' | readonly (readonly Expression[])[];
}

/** What ROW FORMAT DELIMITED says of a script's input or output. */
export interface PipeFormat {
  readonly fieldDelimiter?: string;
  readonly collectionDelimiter?: string;
  readonly mapKeyDelimiter?: string;
  readonly escape?: string;
  readonly nullText?: string;
}

/** `SELECT TRANSFORM (...) USING 'command'`, and its synonyms MAP and REDUCE. The select items are its input. */
export interface Transform {
  readonly command: string;
  /** Absent without AS. A column with no stated type is a string. */
  readonly columns?: readonly Field[];
  readonly inputFormat?: PipeFormat;
  readonly outputFormat?: PipeFormat;
  readonly at: Span;
}

export interface Select {
  readonly kind: 'select';
  readonly distinct: boolean;
  readonly items: readonly SelectItem[];
  readonly transform?: Transform;
  readonly from?: From;
  readonly where?: Expression;
  readonly groupBy?: GroupBy;
  readonly having?: Expression;
  readonly windows: readonly { readonly name: Name; readonly window: Window }[];
  readonly qualify?: Expression;
  readonly at: Span;
}

export interface Values {
  readonly kind: 'values';
  readonly rows: readonly (readonly Expression[])[];
  /** Names that the first row gives: `VALUES (1 a, 2 b), (3, 4)`. */
  readonly columnNames?: readonly Name[];
  readonly at: Span;
}

/** A run of one operator is one node with many operands, so that 500 branches are not 500 levels deep. */
export interface SetOperation {
  readonly kind: 'set';
  readonly operator: 'union' | 'intersect' | 'except';
  readonly all: boolean;
  readonly operands: readonly Query[];
  readonly at: Span;
}

export interface CommonTable {
  readonly name: Name;
  readonly columnNames?: readonly Name[];
  readonly query: Query;
}

/** CLUSTER BY is given as DISTRIBUTE BY and SORT BY of the same keys. */
export interface Query {
  readonly kind: 'query';
  readonly commonTables: readonly CommonTable[];
  readonly body: Select | Values | SetOperation | Query;
  readonly orderBy: readonly OrderItem[];
  readonly distributeBy: readonly Expression[];
  readonly sortBy: readonly OrderItem[];
  readonly limit?: number;
  readonly offset?: number;
  readonly at: Span;
}
