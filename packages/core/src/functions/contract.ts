// What an engine sees of a function, whichever way it was written.

import type { Field, HiveType } from '../types/hive-type.js';
import type { PackableClass } from '../values/pack.js';
import type { Value } from '../values/value.js';

export type Awaitable<T> = T | Promise<T>;

/** The surroundings of a call, fixed for a whole statement. */
export interface CallContext {
  /** An id such as `Asia/Shanghai`. `TimeZone.of` gives its rules. */
  readonly timeZone: string;
  /** When the statement began, as `Date.now()` would give it. */
  readonly now: number;
  /** A value given by SET or `--hiveconf`. */
  setting(name: string): string | undefined;
  /** The bytes of a file named by ADD FILE, by its base name. Throws if there is none. */
  readFile(name: string): Uint8Array;
  /** Tells the user something on stderr, once however often it is repeated. */
  notice(message: string): void;
}

export interface SortOrder {
  readonly descending: boolean;
  readonly nullsFirst: boolean;
}

/** One place in a query where a function is called. */
export interface Call {
  readonly types: readonly HiveType[];
  /** The value of each argument that is the same for every row; undefined for the others. */
  readonly constants: readonly (Value | undefined)[];
  /** With WITHIN GROUP (ORDER BY ...), the sort keys are the last arguments, and this gives their directions. */
  readonly order?: readonly SortOrder[];
  readonly context: CallContext;
}

export interface Binding {
  /** The type that the caller casts each argument to. */
  readonly parameters: readonly HiveType[];
  /** For each argument, whether the function wants to see NULL there. If not, a NULL means no call. */
  readonly nullable: readonly boolean[];
  /** Default values, which the caller passes after the arguments. */
  readonly padding: readonly (Value | undefined)[];
  /** How EXPLAIN shows the call, given how it shows the arguments. */
  display?(args: readonly string[]): string;
}

/** Arguments are values of the parameters' types. The caller checks results, which is why they are `unknown`. */
export type Evaluate = (...args: never[]) => unknown;

export interface ScalarBinding extends Binding {
  readonly returns: HiveType;
  /** Each argument is passed as a function that computes it when called. */
  readonly lazy?: boolean;
  /** Called once a call site and thread. */
  instantiate(): Awaitable<Evaluate>;
}

export interface Aggregator<State = unknown, Partial = unknown> {
  init(): State;
  iterate(state: State, ...args: never[]): State;
  terminatePartial(state: State): Partial;
  merge(state: State, partial: Partial): State;
  terminate(state: State): unknown;
}

export interface AggregateBinding extends Binding {
  readonly returns: HiveType;
  /** The classes that a partial may hold. */
  readonly classes: readonly PackableClass[];
  instantiate(): Awaitable<Aggregator>;
}

export interface RowGenerator {
  process(...args: never[]): Iterable<readonly unknown[]>;
  /** Rows to add after the last input. */
  close?(): Iterable<readonly unknown[]>;
}

export interface TableBinding extends Binding {
  readonly columns: readonly Field[];
  instantiate(): Awaitable<RowGenerator>;
}

export interface Example {
  /** For an aggregate, a list of rows of arguments. */
  readonly args: readonly unknown[];
  /** For a table function, a list of rows. */
  readonly result: unknown;
}

export interface FunctionInfo {
  /** Lower case. */
  readonly name: string;
  readonly aliases: readonly string[];
  readonly summary: string;
  /** What else a user should know. */
  readonly details: string;
  /** One line an overload, without the name: `(text: string, mode: int = 0): string`. */
  readonly signatures: readonly string[];
  /** They hold in the time zone UTC. */
  readonly examples: readonly Example[];
  /** If not, a call is never folded into a constant or shared with another. */
  readonly deterministic: boolean;
  /** If so, it is also run on one thread, in input order. */
  readonly stateful: boolean;
}

/**
 * Computes several calls at once that have the same first argument and only constants after it. Given those calls, it
 * returns a function from that argument, never NULL, to their results in order. It may reuse the array that it returns.
 */
export type Fuse = (calls: readonly Call[]) => (first: never) => readonly unknown[];

/** Valid UTF-8, with at least seven bytes of room after any text in it. */
export interface Utf8Source {
  readonly view: DataView;
  string(start: number, end: number): string;
}

/** Reads one text of its source at a time, and makes a result only when it is asked for. */
export interface InPlaceReader {
  read(start: number, end: number): void;
  /** For each call, where its result starts and ends in the source. The start is negative if it does not stand there. */
  readonly spans: Int32Array;
  /** For a call whose result does not stand in the source. */
  result(call: number): string | null;
}

/** Like `Fuse`, for a function from a text, which has not been decoded, to a text. */
export type FuseInPlace = (calls: readonly Call[], source: Utf8Source) => InPlaceReader;

export interface ScalarFunction extends FunctionInfo {
  readonly kind: 'udf';
  /** Checks a call, or throws an ArgumentError. */
  bind(call: Call): ScalarBinding;
  readonly fuse?: Fuse;
  readonly fuseInPlace?: FuseInPlace;
}

export interface AggregateFunction extends FunctionInfo {
  readonly kind: 'udaf';
  /** Whether it understands WITHIN GROUP (ORDER BY ...). */
  readonly withinGroup: boolean;
  bind(call: Call): AggregateBinding;
}

export interface TableFunction extends FunctionInfo {
  readonly kind: 'udtf';
  bind(call: Call): TableBinding;
}

export type FunctionDefinition = ScalarFunction | AggregateFunction | TableFunction;

export type FunctionKind = FunctionDefinition['kind'];
export type DefinitionOf<Kind extends FunctionKind> = Extract<FunctionDefinition, { readonly kind: Kind }>;

/** What was given to `defineUdf` or one of its kin. */
export interface Declaration<Kind extends FunctionKind = FunctionKind> {
  readonly kind: Kind;
  readonly source: object;
}

/** What `defineUdf` and its kin return, or a class in Hive's form. `definitionOf` reads either. */
export type HiveFunction<Kind extends FunctionKind = FunctionKind> =
  { readonly declaration: Declaration<Kind> } | { readonly definition: DefinitionOf<Kind> };

export function isHiveFunction(value: unknown): value is HiveFunction {
  if (typeof value !== 'function') return false;
  const { declaration, definition } = value as { declaration?: Declaration; definition?: FunctionDefinition };
  return declaration?.source !== undefined || typeof definition?.bind === 'function';
}

/** A call does not fit the function. The message is shown as it is; `index` says which argument is at fault. */
export class ArgumentError extends Error {
  override readonly name: string = 'ArgumentError';
  /** Tells it apart where `instanceof` cannot: across copies of this package. */
  readonly isArgumentError = true;

  constructor(
    message: string,
    readonly index?: number,
  ) {
    super(message);
  }
}

export function isArgumentError(error: unknown): error is ArgumentError {
  return error instanceof Error && 'isArgumentError' in error;
}
