import {
  type Awaitable,
  type Binding,
  type Call,
  type FunctionDefinition,
  isArgumentError,
  type SortOrder,
  sqlLiteral,
  type Value,
} from '@skep/core';
import type { RegisteredFunction } from '../bind/environment.js';
import { SkepError } from '../errors.js';
import type { Invocation } from '../plan/expression.js';
import type { Functions } from './runtime.js';

const SHOWN_CHARACTERS = 80;

/** A function threw or gave a wrong value. The cause, with its stack, is the function's own error. */
export class FunctionError extends SkepError {}

function show(value: unknown): string {
  if (value === undefined) return '…';
  const text = sqlLiteral(value as Value);
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

export function describeCall(invocation: Invocation, functions: Functions): Call {
  return {
    types: invocation.args.map((arg) => arg.type),
    constants: invocation.args.map((arg) => (arg.kind === 'constant' ? arg.value : undefined)),
    order: (invocation as { order?: readonly SortOrder[] }).order,
    context: functions.context,
  };
}

/** One call in a plan, bound to its function. It words whatever goes wrong there. */
export class CallSite<B extends Binding = Binding> {
  readonly definition: FunctionDefinition;
  readonly binding: B;
  readonly call: Call;
  readonly foreign: boolean;

  constructor(
    readonly invocation: Invocation,
    private readonly functions: Functions,
  ) {
    const { definition, foreign } = functions.findFunction(invocation.name) as RegisteredFunction;
    this.definition = definition;
    this.foreign = foreign;
    this.call = describeCall(invocation, functions);
    try {
      this.binding = definition.bind(this.call) as Binding as B;
    } catch (error) {
      if (!isArgumentError(error)) throw this.failure(error, `Checking the arguments of ${invocation.name}`);
      const culprit = invocation.args[error.index ?? -1];
      throw new SkepError(error.message, (culprit && 'at' in culprit && culprit.at) || invocation.at);
    }
  }

  instantiate(): Awaitable<unknown> {
    const { instances } = this.functions;
    const instance = instances?.get(this.invocation) ?? this.setUp();
    instances?.set(this.invocation, instance);
    return instance;
  }

  private setUp(): Awaitable<unknown> {
    const fail = (error: unknown): never => {
      throw this.failure(error, `Setting up ${this.invocation.name}`);
    };
    try {
      const made = (this.binding as B & { instantiate(): unknown }).instantiate();
      return made instanceof Promise ? made.catch(fail) : made;
    } catch (error) {
      return fail(error);
    }
  }

  /** The error to throw for one that came out of a call with these arguments. */
  failedOn(error: unknown, args: readonly unknown[]): Error {
    return this.failure(error, `${this.invocation.name}(${args.map(show).join(', ')})`);
  }

  /** The same for a step that has no arguments to show, such as `merge`. */
  failedIn(error: unknown, step: string): Error {
    return this.failure(error, `The ${step} step of ${this.invocation.name}`);
  }

  private failure(error: unknown, subject: string): Error {
    if (error instanceof SkepError) return error;
    const { at } = this.invocation;
    if (error instanceof Error && error.name === 'TypeMismatch')
      return new FunctionError(`${subject} returned ${error.message}.`, at);
    return new FunctionError(`${subject} failed: ${error instanceof Error ? error.message : String(error)}`, at, {
      cause: error,
    });
  }
}
