import { type Field, type HiveType, type Value, VOID } from '@skep/core';
import type { Span } from '../errors.js';

/** A column is known by its id, which no other column of the query has, so operators need not track positions. */
export interface Column extends Field {
  readonly id: number;
  /** Of a column that `*` stands for: the table that Hive's header names with it. */
  readonly table?: string;
}

export interface ColumnReference extends Column {
  readonly kind: 'column';
  readonly at?: Span;
}

export interface Constant {
  readonly kind: 'constant';
  readonly type: HiveType;
  readonly value: Value;
}

/** One of the engine's own operators or special forms. Its arguments are already of the types that it works on. */
export interface Operation {
  readonly kind: 'operation';
  readonly name: string;
  readonly args: readonly Expression[];
  readonly type: HiveType;
}

/** A function by name, with its arguments as written. Whoever runs the plan binds it again, to the same effect. */
export interface Invocation {
  readonly name: string;
  readonly args: readonly Expression[];
  readonly at?: Span;
}

export interface FunctionCall extends Invocation {
  readonly kind: 'call';
  readonly type: HiveType;
  /** Not deterministic: it is neither moved, shared nor folded. */
  readonly volatile: boolean;
  /** A user's function, which may count on the conditions before it to spare it rows that it cannot take. */
  readonly foreign: boolean;
}

export type Expression = ColumnReference | Constant | Operation | FunctionCall;

export const columnIds = { last: 0 };

export function newColumn(name: string, type: HiveType): Column {
  return { id: ++columnIds.last, name, type };
}

export function reference({ id, name, type }: Column, at?: Span): ColumnReference {
  return { kind: 'column', id, name, type, at };
}

export function references(columns: readonly Column[]): ColumnReference[] {
  return columns.map((column) => reference(column));
}

export function constant(value: Value, type: HiveType): Constant {
  return { kind: 'constant', value, type };
}

export function operation(name: string, args: readonly Expression[], type: HiveType): Operation {
  return { kind: 'operation', name, args, type };
}

/** In a plan that is only checked, the result of a function that was not loaded. */
export const UNKNOWN: Operation = operation('unknown', [], VOID);
