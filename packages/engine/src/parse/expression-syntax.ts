import type { HiveType } from '@skep/core';
import type { Span } from '../errors.js';
import type { Query } from './query-syntax.js';

interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly at: Span;
}

/** An identifier, lower-cased as Hive does. `written` keeps the spelling for messages and regex column names. */
export interface Name {
  readonly text: string;
  readonly written: string;
  readonly quoted: boolean;
  readonly at: Span;
}

export interface Literal extends Node<'literal'> {
  readonly form: 'null' | 'boolean' | 'number' | 'string' | 'date' | 'timestamp' | 'timestamptz';
  /** A number as written, suffix included (`1L`, `1.50BD`, `1e3`); `true` or `false`; otherwise the unescaped string. */
  readonly text: string;
}

export type IntervalUnit = 'year' | 'month' | 'day' | 'hour' | 'minute' | 'second' | 'year to month' | 'day to second';

/** `INTERVAL '1-2' YEAR TO MONTH`, `INTERVAL (n + 1) DAY`, `30 DAYS`. */
export interface Interval extends Node<'interval'> {
  readonly value: Expression;
  readonly unit: IntervalUnit;
}

/** `?`, keyed by its position in the statement from 0, or `:name`. */
export interface Parameter extends Node<'parameter'> {
  readonly key: number | string;
}

export interface Identifier extends Node<'identifier'> {
  readonly name: Name;
}

/** `x.y`. Only the binder can tell whether `x` is a table or a struct. */
export interface Member extends Node<'member'> {
  readonly target: Expression;
  readonly name: Name;
}

/** `*`, `t.*` or `db.t.*`, in a select list or among a call's arguments. */
export interface Star extends Node<'star'> {
  readonly qualifier: readonly Name[];
}

/**
 * A function call, an operator, or a special form, all by name.
 *
 * Operators: `+ - * / % div & | ^ ~ negative positive = <> < <= > >= <=> not`, `and` and `or` (any number of
 * operands), `like`, `rlike`, `likeany`, `likeall`, `between` (value, low, high), `in` (value, ...items), `isnull`,
 * `isnotnull`, `istrue`, `isnottrue`, `isfalse`, `isnotfalse`, `index` (`a[i]`). A negated form, such as NOT IN or
 * IS DISTINCT FROM, is `not` around the plain one.
 *
 * Special forms become what Hive makes of them: `a || b` is `concat`, `(a, b)` is `struct`, `EXTRACT(DAY FROM x)` is
 * `day`, `FLOOR(x TO DAY)` is `floor_day`, `TRIM(LEADING c FROM s)` is `ltrim(s, c)`, `CURRENT_DATE` is a call, and
 * `CAST(x AS type FORMAT f)` is `cast_format(x, CAST(NULL AS type), f)`.
 */
export interface Call extends Node<'call'> {
  /** Lower-cased; `db.f` for a qualified function. */
  readonly name: string;
  readonly args: readonly Expression[];
  readonly distinct?: boolean;
  readonly ignoreNulls?: boolean;
  readonly withinGroup?: readonly OrderItem[];
  readonly over?: Window;
}

export interface Case extends Node<'case'> {
  readonly operand?: Expression;
  readonly branches: readonly { readonly when: Expression; readonly result: Expression }[];
  readonly otherwise?: Expression;
}

export interface Cast extends Node<'cast'> {
  readonly value: Expression;
  readonly type: HiveType;
}

export interface ScalarSubquery extends Node<'subquery'> {
  readonly query: Query;
}

export interface Exists extends Node<'exists'> {
  readonly query: Query;
}

/** `x > ALL (query)`, `x = ANY (query)`. `x IN (query)` is the latter. */
export interface Quantified extends Node<'quantified'> {
  readonly value: Expression;
  readonly operator: '=' | '<>' | '<' | '<=' | '>' | '>=';
  readonly quantifier: 'any' | 'all';
  readonly query: Query;
}

export type Expression =
  | Literal
  | Interval
  | Parameter
  | Identifier
  | Member
  | Star
  | Call
  | Case
  | Cast
  | ScalarSubquery
  | Exists
  | Quantified;

export interface OrderItem {
  readonly value: Expression;
  readonly descending: boolean;
  readonly nulls?: 'first' | 'last';
}

/** Frame bounds count from the current row: -2 is 2 PRECEDING, 0 is CURRENT ROW, Infinity is UNBOUNDED FOLLOWING. */
export interface Frame {
  readonly unit: 'rows' | 'range';
  readonly start: number;
  readonly end: number;
}

/** DISTRIBUTE, SORT and CLUSTER BY inside a window are given as their PARTITION and ORDER BY equivalents. */
export interface Window {
  /** The named window that this one extends: `OVER w`, `OVER (w ROWS 1 PRECEDING)`. */
  readonly base?: Name;
  readonly partitionBy: readonly Expression[];
  readonly orderBy: readonly OrderItem[];
  readonly frame?: Frame;
}
