// Signatures for the forms whose types Java finds by reflection.

import { keep } from '../../convert/cast-rule.js';
import { conformer } from '../../convert/conform.js';
import type { Call, ScalarBinding } from '../../functions/contract.js';
import { type Signature, specAt } from '../../functions/parameters.js';
import { resolve } from '../../functions/resolve.js';
import type { AnySpec, Presence, Received, Spec, ValueOf } from '../../functions/spec.js';
import * as t from '../../functions/t.js';
import { isPrimitiveType } from '../../types/hive-type.js';
import type { Value } from '../../values/value.js';
import type { WritableClass } from '../boxing.js';
import { typeOfKind } from '../writable.js';

/** A Writable class such as `Text`, or one of `t`'s types where Java has a `String`, an `int` or a `List`. */
export type Declared = WritableClass | AnySpec;

/** What a declaration stands for in TypeScript. */
export type ObjectOf<D> = D extends WritableClass<infer W> ? W : D extends AnySpec ? ValueOf<D> : never;

type NullableSpec<D> = Spec<ObjectOf<D> | null, D extends Spec<unknown, infer P extends Presence> ? P : 'required'>;

export type ArgumentsOf<A extends readonly Declared[]> = Received<{ [I in keyof A]: NullableSpec<A[I]> }>;

export interface DeclaredSignature extends Signature {
  readonly returns: AnySpec;
  readonly declared: readonly Declared[];
}

function specOf(declared: Declared): AnySpec {
  if (typeof declared !== 'function') return declared;
  const { kind } = declared.prototype;
  return kind === 'decimal' ? t.decimal() : t.of(typeOfKind(kind));
}

export function declare(args: readonly Declared[], returns: Declared): DeclaredSignature {
  return { args: args.map((arg) => specOf(arg).nullable()), returns: specOf(returns), declared: args };
}

export interface DeclaredCall<S> {
  readonly signature: S;
  readonly binding: Omit<ScalarBinding, 'instantiate'>;
  /** Replaces each value with an object that the function may keep or change. */
  readonly toObjects: (args: unknown[]) => never[];
}

export function resolveDeclared<S extends DeclaredSignature>(
  name: string,
  signatures: readonly S[],
  given: Call,
): DeclaredCall<S> {
  const { signature, call, binding } = resolve(name, signatures, given);
  const makers = call.types.map((type, i): ((value: Value) => unknown) => {
    const Box = signature.declared[signature.args.indexOf(specAt(signature.args, i) as AnySpec)];
    if (typeof Box === 'function') return (value) => (value === null ? null : new Box(value as never));
    return isPrimitiveType(type) && type.kind !== 'binary' ? keep : conformer(type);
  });
  return {
    signature,
    binding: { ...binding, returns: signature.returns.shape.produce(call) },
    toObjects(args) {
      for (let i = 0; i < args.length; i++) args[i] = makers[i](args[i] as Value);
      return args as never[];
    },
  };
}
