import type { MessagePort } from 'node:worker_threads';
import type { RegisteredFunction } from '../../bind/environment.js';
import { SkepError, type Span } from '../../errors.js';
import type { PackedPlan } from '../../plan/packed.js';
import { FunctionError } from '../call-site.js';
import type { LentFile } from '../exchange/pieces.js';
import type { Resources } from '../resources.js';
import type { CollectTask } from './collect.js';
import type { StreamTask } from './stream.js';

export type Task = Omit<CollectTask, 'plan'> | Omit<StreamTask, 'plan'>;

export interface Request {
  readonly task: Task;
  readonly plan: PackedPlan;
  readonly functions: ReadonlyMap<string, Required<Omit<RegisteredFunction, 'definition'>>>;
  readonly resources: Resources;
  readonly spillFile: LentFile;
  /** Those of the query's Meter, if it has one. */
  readonly counts?: BigInt64Array<SharedArrayBuffer>;
  /** Where the replies go. Each is answered once it has been taken. */
  readonly port: MessagePort;
}

/** An error's class does not survive the trip between threads. */
export interface Failure {
  readonly blame: 'function' | 'query' | 'skep';
  readonly message: string;
  readonly stack?: string;
  readonly at?: Span;
}

export type Reply = { readonly notices: readonly string[] } & (
  | { readonly step: IteratorResult<unknown> }
  | { readonly failure: Failure }
);

export function toFailure(error: unknown): Failure {
  const { message, stack, cause } = error instanceof Error ? error : new Error(String(error));
  if (!(error instanceof SkepError)) return { blame: 'skep', message, stack };
  return {
    blame: error instanceof FunctionError ? 'function' : 'query',
    message,
    at: error.at,
    stack: (cause as Error | undefined)?.stack,
  };
}

export function fromFailure({ blame, message, stack, at }: Failure): Error {
  const cause = Object.assign(new Error(message), { stack });
  return blame === 'skep'
    ? cause
    : new (blame === 'function' ? FunctionError : SkepError)(message, at, stack === undefined ? {} : { cause });
}
