import { typeName } from '@skep/core';
import type { Environment } from '../bind/environment.js';
import { SkepError, type Span } from '../errors.js';
import type { Code, Loop } from '../execute/compile/loop.js';
import type { Expression, Operation } from '../plan/expression.js';

/** Where an operator is used. */
export interface Site {
  readonly name: string;
  readonly at: Span;
  readonly environment: Environment;
}

/** What SHOW FUNCTIONS and DESCRIBE FUNCTION say of a function that the engine has itself. */
export interface Documented {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** How it is written. Absent for one that only plans use. */
  readonly usage?: string;
  readonly summary?: string;
  /** The fewest and the most arguments. */
  readonly arity?: readonly [number, number];
}

/** Part of the language itself: it works whichever functions an engine was given. */
export interface Operator extends Documented {
  /** Checks and converts the arguments. Absent for an operation that only plans use. */
  readonly bind?: (args: readonly Expression[], site: Site) => Expression;
  /** For an operation that is NULL when any argument is: its value, given arguments that are not. */
  readonly compute?: (args: readonly Code[], node: Operation, loop: Loop) => Code;
  /** A quicker way than `compute` for some arguments. Gives undefined for the others. */
  readonly shortcut?: (node: Operation, loop: Loop) => Code | undefined;
  /** For any other. It decides which arguments are evaluated at all. */
  readonly emit?: (node: Operation, loop: Loop) => Code;
}

export const UNARY = [1, 1] as const;
export const BINARY = [2, 2] as const;

export function wrongTypes(
  args: readonly Expression[],
  { name, at }: Site,
  advice = 'Use CAST to say which type is meant.',
): SkepError {
  const types = args.map((arg) => typeName(arg.type)).join(' and ');
  return new SkepError(`${name.toUpperCase()} cannot take ${types}. ${advice}`, at);
}
