import type { Worker } from 'node:worker_threads';
import type { CallContext, Field, FunctionDefinition, Value } from '@skep/core';
import type { Relation } from '../catalog/relation.js';
import type { Span } from '../errors.js';
import type { Expression } from '../parse/expression-syntax.js';
import type { From, TableName } from '../parse/query-syntax.js';
import type { Plan } from '../plan/plan.js';
import type { Relation as BoundFrom } from './scope.js';

/** CREATE TEMPORARY MACRO. */
export interface Macro {
  readonly kind: 'macro';
  readonly parameters: readonly Field[];
  readonly body: Expression;
}

export interface RegisteredFunction {
  readonly definition: FunctionDefinition;
  /** Where another thread finds it. Absent for a function that was handed to the library as a closure. */
  readonly origin?: { readonly module: string; readonly exportName: string };
  /** It came from a user's module, so it is handed copies of whatever it could change. */
  readonly foreign: boolean;
}

/** Stands for a function whose code `skep check` must not load: any call to it is accepted. */
export interface UnloadedFunction {
  readonly kind: 'unloaded';
}

export interface Progress {
  readonly bytes: number;
  readonly totalBytes: number;
  readonly rows: number;
}

/** All that binding and running one statement's queries need from the session. */
export interface Environment {
  readonly database: string;
  readonly user: string;
  readonly context: CallContext;
  /** The values of `?` and `:name`. */
  readonly parameters: readonly Value[] | Readonly<Record<string, Value>>;
  /** The paths of the files of ADD FILE, by base name, for TRANSFORM's scripts. */
  readonly addedFiles: ReadonlyMap<string, string>;
  /** The rows of a FROM clause that have been computed already, as several inserts share them. */
  readonly computed?: ReadonlyMap<From, BoundFrom>;
  /** Starts a thread that serves tasks for this statement. */
  readonly startWorker?: () => Worker;
  /** Hears, often, how far the statement has got with reading its input. */
  readonly progress?: (progress: Progress) => void;
  /** Hears of the plan of each of a statement's queries, as it was bound. */
  readonly onPlan?: (plan: Plan) => void;
  /** Under `skep check`, hears of each place where skep will not do as Hive does. */
  readonly pointOut?: (difference: string, at: Span) => void;
  /** Throws a SkepError, with a suggestion, if there is none. A bare name belongs to `database`. */
  findRelation(name: TableName, database: string): Relation;
  /** By lower-case name. The engine's own functions, such as `count`, are tried when this finds nothing. */
  findFunction(name: string): RegisteredFunction | Macro | UnloadedFunction | undefined;
  functionNames(): Iterable<string>;
}
