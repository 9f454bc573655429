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

/** Outside a query, undefined is NULL too. */
export function isPresent(value: unknown): boolean {
  return value !== null && value !== undefined;
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Makes structs of the named fields from their values, in order. Safe for any name, `__proto__` included. */
export function structMaker(names: readonly string[]): (values: readonly Value[]) => StructValue {
  const template: StructValue = Object.fromEntries(names.map((name) => [name, null]));
  // V8 is quick only where one statement always stores under the same key, and that string came from an object.
  const keys = names.map((name) => Object.keys({ [name]: null })[0]);
  return (values) => {
    const struct: Record<string, Value> = { ...template };
    if (keys.length > 0) struct[keys[0]] = values[0];
    if (keys.length > 1) struct[keys[1]] = values[1];
    if (keys.length > 2) struct[keys[2]] = values[2];
    for (let i = 3; i < keys.length; i++) struct[keys[i]] = values[i];
    return struct;
  };
}
