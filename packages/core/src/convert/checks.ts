// One check a type, so that a function's bundle holds only those of the types that it declares.

import type { CharType, DecimalType, PrimitiveType } from '../types/hive-type.js';
import type { Decimal } from '../values/decimal.js';
import { type Tag, tagOf } from '../values/tag.js';
import type { Value } from '../values/value.js';
import { fitText } from './to/text.js';

/** Admits a JavaScript value that is not NULL as a value of some type. Gives undefined if it is of another. */
export type Check = (value: unknown) => Value | undefined;

export const checkBoolean: Check = (value) => (typeof value === 'boolean' ? value : undefined);
export const checkFloat: Check = (value) => (typeof value === 'number' ? Math.fround(value) : undefined);
export const checkDouble: Check = (value) => (typeof value === 'number' ? value : undefined);
export const checkString: Check = (value) => (typeof value === 'string' ? value : undefined);
export const checkBinary: Check = (value) => (value instanceof Uint8Array ? new Uint8Array(value) : undefined);

function fitting(value: unknown, spareBits: number): number | undefined {
  return typeof value === 'number' && (value << spareBits) >> spareBits === value ? value | 0 : undefined;
}

export const checkTinyint: Check = (value) => fitting(value, 24);
export const checkSmallint: Check = (value) => fitting(value, 16);
export const checkInt: Check = (value) => fitting(value, 0);

export const checkBigint: Check = (value) => {
  if (typeof value === 'bigint') return BigInt.asIntN(64, value) === value ? value : undefined;
  return Number.isSafeInteger(value) ? BigInt(value as number) : undefined;
};

export function charCheck(type: CharType): Check {
  return (value) => (typeof value === 'string' ? fitText(value, type) : undefined);
}

export function decimalCheck({ precision, scale }: DecimalType): Check {
  return (value) => (tagOf(value) === 'decimal' ? (value as Decimal).fit(precision, scale) : undefined);
}

export function taggedCheck(tag: Tag): Check {
  return (value) => (tagOf(value) === tag ? (value as Value) : undefined);
}

export function primitiveCheck(type: PrimitiveType): Check {
  switch (type.kind) {
    case 'void':
      return () => undefined;
    case 'boolean':
      return checkBoolean;
    case 'tinyint':
      return checkTinyint;
    case 'smallint':
      return checkSmallint;
    case 'int':
      return checkInt;
    case 'bigint':
      return checkBigint;
    case 'float':
      return checkFloat;
    case 'double':
      return checkDouble;
    case 'string':
      return checkString;
    case 'binary':
      return checkBinary;
    case 'char':
    case 'varchar':
      return charCheck(type);
    case 'decimal':
      return decimalCheck(type);
    default:
      return taggedCheck(type.kind);
  }
}
