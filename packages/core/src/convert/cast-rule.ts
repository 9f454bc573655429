// The casts are kept apart by the type that they make, so that a function's bundle holds only those that it declares.

import { type HiveType, sameType } from '../types/hive-type.js';
import type { Value } from '../values/value.js';

export interface CastContext {
  /** An id that `TimeZone.of` takes. */
  readonly timeZone: string;
}

export type Cast = (value: Value) => Value;

/** A cast of a value that is not NULL. */
export type Conversion<To extends Value = Value> = (value: never) => To | null;

/** Gives undefined for types that it is not for. `rules` are for the parts of an array, a map or a struct. */
export type CastRule = (from: HiveType, to: HiveType, context: CastContext, rules: CastRules) => Conversion | undefined;
export type CastRules = readonly CastRule[];

/** Source types that convert alike. `small` is tinyint to int. */
type Family = Exclude<HiveType['kind'], 'tinyint' | 'smallint' | 'int' | 'char' | 'varchar'> | 'small';
export type Conversions<To extends Value = Value> = Partial<Record<Family, Conversion<To>>>;

export function keep<T>(value: T): T {
  return value;
}

export function familyOf(type: HiveType): Family {
  if (type.kind === 'tinyint' || type.kind === 'smallint' || type.kind === 'int') return 'small';
  return type.kind === 'char' || type.kind === 'varchar' ? 'string' : type.kind;
}

export function andThen<Middle extends Value>(
  first: Conversion<Middle> | undefined,
  second: (value: Middle) => Value,
): Conversion | undefined {
  if (first === undefined || first === keep) return first && second;
  return (value) => {
    const middle = first(value);
    return middle === null ? null : second(middle);
  };
}

/** It is `keep` when values need no change, and undefined when no rule has such a cast. */
export function conversionBy(
  rules: CastRules,
  from: HiveType,
  to: HiveType,
  context: CastContext,
): Conversion | undefined {
  if (from.kind === 'void' || sameType(from, to)) return keep;
  for (const rule of rules) {
    const conversion = rule(from, to, context, rules);
    if (conversion !== undefined) return conversion;
  }
  return undefined;
}

export function castBy(rules: CastRules, from: HiveType, to: HiveType, context: CastContext): Cast | undefined {
  const cast = conversionBy(rules, from, to, context);
  if (cast === undefined || cast === keep) return cast as Cast | undefined;
  return (value) => (value === null ? null : cast(value as never));
}

/** Casts read the zone only when they run. */
const UNUSED_CONTEXT = {} as CastContext;

export function canCastBy(rules: CastRules, from: HiveType, to: HiveType): boolean {
  return conversionBy(rules, from, to, UNUSED_CONTEXT) !== undefined;
}
