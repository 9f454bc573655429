import type { Field } from '@skep/core';
import type { Expression as Syntax, Window as WindowSyntax } from '../parse/expression-syntax.js';
import type { CommonTable, Query } from '../parse/query-syntax.js';
import type { Column, Expression } from '../plan/expression.js';
import type { AggregateCall, Plan, SortKey, WindowCall } from '../plan/plan.js';
import type { Environment } from './environment.js';
import type { Scope } from './scope.js';

export interface ScopedCommonTable {
  readonly table: CommonTable;
  /** What its own query sees. */
  readonly context: QueryContext;
}

/** What holds throughout one query or subquery. */
export interface QueryContext {
  readonly environment: Environment;
  /** Where bare table names belong: not the session's database, inside a view. */
  readonly database: string;
  readonly commonTables: ReadonlyMap<string, ScopedCommonTable>;
  /** The columns of the query around a subquery. */
  readonly outer?: Scope;
  /** The clause that a subquery stands in. */
  readonly outerClause?: Clause;
  /** The views, macros and common tables being expanded, to catch one that leads back to itself. */
  readonly expanding: readonly (string | CommonTable)[];
  /** Of views and common tables, in the whole statement. */
  readonly expansions: { count: number };
  /** Whether the rows go on to a TRANSFORM. */
  readonly feedsScript?: boolean;
  /** Queries, clauses and expressions contain one another; they meet through these two. */
  bindQuery(query: Query, context: QueryContext, into?: readonly Field[]): Plan;
  bindExpression(syntax: Syntax, clause: Clause): Expression;
}

export interface PendingAggregate extends AggregateCall {
  readonly distinct: boolean;
}

export interface PendingWindow {
  readonly partitionBy: readonly Expression[];
  readonly orderBy: readonly SortKey[];
  readonly call: WindowCall;
}

export type SubqueryUse =
  | { readonly kind: 'scalar' | 'exists' }
  | {
      readonly kind: 'any';
      /** Compares a value of the outer query, on the left, with the subquery's column. */
      readonly comparison: Expression;
      /** Whether NULL may as well be FALSE, as at the top of a WHERE. */
      readonly twoValued: boolean;
      /** The left side before `=` converted it, if that was a text. */
      readonly text?: Expression;
    };

export interface PendingSubquery {
  readonly column: Column;
  readonly plan: Plan;
  readonly use: SubqueryUse;
  readonly at: Syntax['at'];
}

/**
 * The parts of a SELECT's expressions that need an operator of their own. Each stands as a column in its expression,
 * and the SELECT then places the operators that make those columns.
 */
export class Pending {
  readonly aggregates = new Map<string, PendingAggregate>();
  readonly windows = new Map<string, PendingWindow>();
  readonly subqueries = new Map<number, PendingSubquery>();
  /** Calls of `grouping`. With no arguments, it is GROUPING__ID. */
  readonly groupings: { readonly column: Column; readonly args: readonly Expression[]; readonly at: Syntax['at'] }[] =
    [];
}

/** Where an expression stands, which decides what it may contain. */
export interface Clause {
  readonly context: QueryContext;
  readonly scope: Scope;
  /** For messages, such as "WHERE" or "an aggregate". */
  readonly name: string;
  readonly pending: Pending;
  readonly allowsAggregates?: boolean;
  /** The WINDOW clause. Absent where window functions are not allowed. */
  readonly windows?: ReadonlyMap<string, WindowSyntax>;
  /** In the arguments of a window function, its window, which `lead` and `lag` take on if they name none. */
  readonly enclosingWindow?: WindowSyntax;
  /** Names that come before the scope's, and after: a select list's aliases, or a macro's parameters. */
  readonly preferred?: ReadonlyMap<string, Expression>;
  readonly fallback?: ReadonlyMap<string, Expression>;
  /** What `fallback` becomes inside a window function. */
  readonly windowAliases?: ReadonlyMap<string, Expression>;
}

export function settingIsOn(environment: Environment, name: string, byDefault: boolean): boolean {
  const value = environment.context.setting(name);
  return value === undefined ? byDefault : value.toLowerCase() === 'true';
}
