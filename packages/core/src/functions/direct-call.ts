// Calling a function from JavaScript: the arguments' values stand in for the types that a query would declare.

import { type Cast, castBy, keep } from '../convert/cast-rule.js';
import { describeValue, primitiveConformer } from '../convert/conform.js';
import { typeOfPrimitive } from '../convert/infer.js';
import { INTEGER_BITS } from '../convert/numbers.js';
import { type HiveType, type IntegerKind, isPrimitiveType, sameType } from '../types/hive-type.js';
import type { Value } from '../values/value.js';
import { type ContextOptions, createContext } from './context.js';
import {
  ArgumentError,
  type Binding,
  type Call,
  type CallContext,
  type FunctionDefinition,
  type HiveFunction,
} from './contract.js';
import { type Signature, specAt } from './signature.js';
import { type Handling, handlingOf } from './spec.js';

/** A function that can be given to an engine, and called as it is. */
export type Callable<Definition extends FunctionDefinition, Direct> = Direct &
  HiveFunction<Definition> & {
    /** The same function under other surroundings, such as a time zone. */
    using(options: ContextOptions): Direct;
  };

/** What a direct call gives, by what `setup` made: if that is async, so is the call. */
export type Outcome<Made, Result> = Made extends Promise<unknown> ? Promise<Result> : Result;

export function callable<Definition extends FunctionDefinition, Direct extends object>(
  definition: Definition,
  direct: (context: CallContext) => Direct,
): Callable<Definition, Direct> {
  const using = (options?: ContextOptions): Direct => direct(createContext(options));
  return Object.assign(using(), { definition, using });
}

/** A `number` does not say which Hive type it is, so the declared one is taken where it can hold the value. */
function holds({ kind }: HiveType, value: unknown): boolean {
  if (typeof value !== 'number') return value === null || value === undefined;
  if (kind === 'double') return true;
  const shift = kind === 'int' ? 0 : 32 - INTEGER_BITS[kind as IntegerKind];
  return shift >= 0 && (value << shift) >> shift === value;
}

/** How a direct call's arguments are typed, and which of them count as constants. */
export class DirectArguments {
  readonly handling: Handling;
  /** By position, the type that an argument has in the only signature, or else null. */
  private readonly declared: (HiveType | null)[] = [];

  constructor(
    private readonly name: string,
    private readonly signatures: readonly Signature[],
  ) {
    this.handling = handlingOf(signatures.flatMap(({ args }) => args));
  }

  typeAt(index: number, value: unknown): HiveType {
    while (this.declared.length <= index) {
      const spec = this.signatures.length === 1 ? specAt(this.signatures[0].args, this.declared.length) : undefined;
      this.declared.push(spec?.shape.fixed ?? null);
    }
    const declared = this.declared[index];
    if (declared !== null && holds(declared, value)) return declared;
    const type = typeOfPrimitive(value) ?? this.handling.collections?.typeOf(value);
    if (type !== undefined) return type;
    throw new ArgumentError(`${this.name} cannot take ${describeValue(value)} for argument ${index + 1}.`, index);
  }

  call(args: readonly unknown[], context: CallContext, types = args.map((value, i) => this.typeAt(i, value))): Call {
    const isConstant = (index: number): boolean =>
      this.signatures.some(({ args }) => specAt(args, index)?.options.constant?.(index));
    return {
      types,
      constants: args.map((value, i) => (isConstant(i) ? ((value ?? null) as Value) : undefined)),
      context,
    };
  }

  /** Whether what was prepared for `call` also serves these arguments. */
  fits({ types, constants }: Call, args: readonly unknown[]): boolean {
    if (args.length !== types.length) return false;
    for (let i = 0; i < args.length; i++) {
      if (constants[i] !== undefined ? constants[i] !== args[i] : !sameType(this.typeAt(i, args[i]), types[i]))
        return false;
    }
    return true;
  }
}

/** An optional argument passed as undefined was left out. */
export function withoutOmitted(args: unknown[]): unknown[] {
  while (args.length > 0 && args[args.length - 1] === undefined) args.pop();
  return args;
}

/** An `argumentPreparer` with just the casts of `handling`. */
export function preparerBy(
  handling: Handling,
  { types, context }: Call,
  binding: Binding,
): (args: unknown[]) => boolean {
  const { parameters, nullable, padding } = binding;
  const converters = parameters.map((parameter, i) => converter(handling, types[i], parameter, context));
  return (args) => {
    for (let i = 0; i < converters.length; i++) {
      const value = (args[i] ?? null) as Value;
      args[i] = converters[i] === keep ? value : converters[i](value);
      if (args[i] === null && !nullable[i]) return false;
    }
    for (let i = 0; i < padding.length; i++) args.push(padding[i]);
    return true;
  };
}

function converter({ casts, collections }: Handling, from: HiveType, to: HiveType, context: CallContext): Cast {
  const cast = castBy(casts, from, to, context) as Cast;
  if (isPrimitiveType(from) && from.kind !== 'decimal') return cast;
  // The items of a collection were typed together, so each must first become that type.
  const admit = collections?.importer(casts, from, context) ?? primitiveConformer(from);
  return (value) => cast(admit(value));
}

/** Keeps the last few preparations, so that a loop of like calls is bound and set up once. */
export function preparedFor<T>(
  typing: DirectArguments,
  context: CallContext,
  prepare: (call: Call) => T,
): (args: readonly unknown[]) => T {
  const recent: { call: Call; prepared: T }[] = [];
  return (args) => {
    for (let i = 0; i < recent.length; i++) if (typing.fits(recent[i].call, args)) return recent[i].prepared;
    const call = typing.call(args, context);
    const prepared = prepare(call);
    recent.unshift({ call, prepared });
    recent.length = Math.min(recent.length, 8);
    return prepared;
  };
}
