// The casts are kept apart by the type that they make, so that a function's bundle holds only those that it uses.

import type { HiveType } from '../types/hive-type.js';
import type { Value } from '../values/value.js';

export interface CastContext {
  /** An id that `TimeZone.of` takes. */
  readonly timeZone: string;
}

export type Cast = (value: Value) => Value;

/** A cast of a value that is not NULL. */
export type Conversion<To extends Value = Value> = (value: never) => To | null;

/** Gives undefined for types that it is not for. */
export type CastRule = (from: HiveType, to: HiveType, context: CastContext) => Conversion | undefined;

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

export function firstConversion(
  rules: readonly CastRule[],
  from: HiveType,
  to: HiveType,
  context: CastContext,
): Conversion | undefined {
  for (const rule of rules) {
    const conversion = rule(from, to, context);
    if (conversion !== undefined) return conversion;
  }
  return undefined;
}

/** Casts read the zone only when they run. */
export function hasCast(rules: readonly CastRule[], from: HiveType, to: HiveType): boolean {
  return firstConversion(rules, from, to, {} as CastContext) !== undefined;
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
