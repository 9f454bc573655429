import {
  arrayType,
  BIGINT,
  BINARY,
  BOOLEAN,
  DOUBLE,
  decimalType,
  type HiveType,
  INT,
  MAX_DECIMAL_PRECISION,
  mapType,
  STRING,
  structType,
  typeName,
  VOID,
} from '../types/hive-type.js';
import type { Decimal } from '../values/decimal.js';
import { tagOf } from '../values/tag.js';
import { isPlainObject, isPresent } from '../values/value.js';
import { describeValue } from './conform.js';
import { commonType, type Unify } from './implicit.js';

function typeOfDecimal({ precision, scale }: Decimal): HiveType {
  const excess = Math.max(0, precision - MAX_DECIMAL_PRECISION);
  return decimalType(precision - excess, Math.max(0, scale - excess));
}

/** Objects need not list the same properties, or list them in the same order. */
function typeOfObjects(objects: readonly Record<string, unknown>[]): HiveType {
  const names = new Set<string>();
  for (const object of objects) for (const name of Object.keys(object)) names.add(name);
  const valuesOf = (name: string): unknown[] =>
    objects.map((object) => (Object.hasOwn(object, name) ? object[name] : null));
  return structType([...names].map((name) => ({ name, type: typeOfValues(valuesOf(name)) })));
}

/** The type that `unify` makes of those of primitive values. Undefined if there is none, or one is not primitive. */
export function typeOfPrimitives(values: readonly unknown[], unify: Unify): HiveType | undefined {
  let common: HiveType | undefined = VOID;
  for (let i = 0; i < values.length && common !== undefined; i++) {
    const type = typeOfPrimitive(values[i]);
    if (type !== common && type !== VOID) common = type && (common === VOID ? type : unify(common, type));
  }
  return common;
}

/** The narrowest Hive type that holds all of these JavaScript values. Throws a TypeError if there is none. */
export function typeOfValues(values: readonly unknown[]): HiveType {
  if (values.length === 1) return typeOfValue(values[0]);
  const primitive = typeOfPrimitives(values, commonType);
  if (primitive !== undefined) return primitive;
  const present = values.filter(isPresent);
  if (present.length === 1) return typeOfValue(present[0]);
  if (present.every(isPlainObject)) return typeOfObjects(present);
  if (present.every(Array.isArray)) return arrayType(typeOfValues(present.flat()));
  if (present.every((value) => value instanceof Map)) {
    const entries = present.flatMap((map) => [...map]);
    return mapType(typeOfValues(entries.map(([key]) => key)), typeOfValues(entries.map(([, value]) => value)));
  }
  return present.map(typeOfValue).reduce((a, b) => {
    const common = a === b ? a : commonType(a, b);
    if (common === undefined) throw new TypeError(`No Hive type holds both ${typeName(a)} and ${typeName(b)} values.`);
    return common;
  });
}

/** Undefined for a value of no primitive type. A `number` is an int if it can be one, and otherwise a double. */
export function typeOfPrimitive(value: unknown): HiveType | undefined {
  switch (typeof value) {
    case 'string':
      return STRING;
    case 'number':
      return Object.is(value | 0, value) ? INT : DOUBLE;
    case 'bigint':
      return BIGINT;
    case 'boolean':
      return BOOLEAN;
  }
  if (value === null || value === undefined) return VOID;
  const kind = tagOf(value);
  if (kind !== undefined) return kind === 'decimal' ? typeOfDecimal(value as Decimal) : { kind };
  return value instanceof Uint8Array ? BINARY : undefined;
}

/** The Hive type of a JavaScript value. Throws a TypeError if it has none. */
export function typeOfValue(value: unknown): HiveType {
  const primitive = typeOfPrimitive(value);
  if (primitive !== undefined) return primitive;
  if (Array.isArray(value)) return arrayType(typeOfValues(value));
  if (value instanceof Map) return mapType(typeOfValues([...value.keys()]), typeOfValues([...value.values()]));
  if (isPlainObject(value)) return typeOfObjects([value]);
  throw new TypeError(`Hive has no type for ${describeValue(value)}.`);
}
