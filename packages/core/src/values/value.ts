import type { HiveDate } from './date.js';
import type { Decimal } from './decimal.js';
import type { IntervalDayTime, IntervalYearMonth } from './interval.js';
import type { Timestamp } from './timestamp.js';
import type { ZonedTimestamp } from './zoned-timestamp.js';

/** `number` for tinyint to int, float and double; `bigint` for bigint. A char has no trailing spaces. */
export type PrimitiveValue =
  | boolean
  | number
  | bigint
  | string
  | Uint8Array
  | Decimal
  | HiveDate
  | Timestamp
  | ZonedTimestamp
  | IntervalYearMonth
  | IntervalDayTime;

export type ArrayValue = readonly Value[];

export interface MapValue extends ReadonlyMap<Value, Value> {}

export interface StructValue {
  readonly [field: string]: Value;
}

export type NonNullValue = PrimitiveValue | ArrayValue | MapValue | StructValue;

export type Value = NonNullValue | null;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Makes structs of the named fields from their values, in order. Safe for any name, `__proto__` included. */
export function structMaker(names: readonly string[]): (values: readonly Value[]) => StructValue {
  const template: StructValue = Object.fromEntries(names.map((name) => [name, null]));
  return (values) => {
    const struct: Record<string, Value> = { ...template };
    for (let i = 0; i < names.length; i++) struct[names[i]] = values[i];
    return struct;
  };
}
