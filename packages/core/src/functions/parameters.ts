// What a list of declared arguments means for a call, whether a query makes it or a program.

import type { CastRule } from '../convert/cast-rule.js';
import { type HiveType, VOID } from '../types/hive-type.js';
import type { Value } from '../values/value.js';
import type { Binding, Call } from './contract.js';
import type { AnySpec, Specs } from './spec.js';

export interface Signature<A extends Specs = Specs> {
  readonly args: A;
  /**
   * For rules that span arguments, such as "all of one type": gives the types to convert them to, or throws an
   * ArgumentError. It sees the call as `args` admitted it.
   */
  coerce?(call: Call): readonly HiveType[];
  /**
   * How a direct call converts to those types; `nonNullCaster` has every cast. Without it, only an argument that stands
   * for many types is converted, to one that another value of the call has.
   */
  readonly cast?: CastRule;
}

/** Without `spell`, a default is not shown. */
export function describeParameters(specs: Specs, spell?: (value: Value) => string): string {
  const described = specs.map(({ shape: { label }, options: { name, presence, fallback = null } }, i) => {
    const named = name ?? `arg${i + 1}`;
    if (presence === 'rest') return `...${named}: ${label}`;
    if (presence === 'defaulted' && spell) return `${named}: ${label} = ${spell(fallback)}`;
    return `${named}${presence === 'required' ? '' : '?'}: ${label}`;
  });
  return `(${described.join(', ')})`;
}

/** The declaration that the argument at `index` falls under. */
export function specAt(specs: Specs, index: number): AnySpec | undefined {
  if (index < specs.length) return specs[index];
  const last = specs.at(-1);
  return last?.options.presence === 'rest' ? last : undefined;
}

export function takes(specs: Specs, count: number): boolean {
  return count < specs.length
    ? specs[count].options.presence !== 'required'
    : count === 0 || !!specAt(specs, count - 1);
}

export interface CompleteCall {
  /** The call with its arguments converted and its defaults filled in. */
  readonly call: Call;
  readonly binding: Binding;
}

export function withDefaults(specs: Specs, call: Call): CompleteCall {
  const parameters = call.types;
  const omitted = specs.slice(parameters.length);
  const defaulted = omitted.slice(0, omitted.findLastIndex(({ options }) => options.presence === 'defaulted') + 1);
  const padding = defaulted.map(({ options }) => options.fallback);
  return {
    call: {
      ...call,
      types: [...parameters, ...defaulted.map(({ shape }) => shape.fixed ?? VOID)],
      constants: [...call.constants, ...padding],
    },
    binding: { parameters, nullable: parameters.map((_, i) => specAt(specs, i)?.options.nullable === true), padding },
  };
}

/** Converts arguments in place and appends the defaults. It gives false when a NULL means that there is no call. */
export type Prepare = (args: unknown[]) => boolean;

export function preparer(converters: readonly ((value: never) => Value)[], { nullable, padding }: Binding): Prepare {
  return (args) => {
    for (let i = 0; i < converters.length; i++) {
      args[i] = converters[i](args[i] as never);
      if (args[i] === null && !nullable[i]) return false;
    }
    for (let i = 0; i < padding.length; i++) args.push(padding[i]);
    return true;
  };
}
