import type { HiveType } from '../types/hive-type.js';
import type { Decimal } from './decimal.js';
import type { ArrayValue, MapValue, StructValue, Value } from './value.js';

/** Orders two values of one type, neither NULL: negative, zero or positive. */
export type Comparator<T = Value> = (a: T, b: T) => number;

/** Orders by code point, as Hive's UTF-8 bytes do. JavaScript's `<` would put an emoji before a full-width comma. */
export function compareStrings(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    const x = a.charCodeAt(i);
    const y = b.charCodeAt(i);
    if (x !== y) return x < 0xd800 || y < 0xd800 ? x - y : surrogatesLast(x) - surrogatesLast(y);
  }
  return a.length - b.length;
}

function surrogatesLast(unit: number): number {
  return unit < 0xe000 ? unit + 0x10000 : unit;
}

/** NaN equals itself and comes after everything else. */
export function compareDoubles(a: number, b: number): number {
  return a < b ? -1 : a > b ? 1 : a === b ? 0 : Number(Number.isNaN(a)) - Number(Number.isNaN(b));
}

function compareNatively(a: bigint, b: bigint): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

function compareSequences<T>(a: ArrayLike<T>, b: ArrayLike<T>, compare: Comparator<T>): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    const order = compare(a[i], b[i]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/** Extends a comparator to NULL, which comes first. */
export function nullsFirst(compare: Comparator): Comparator {
  return (a, b) => (a === null ? (b === null ? 0 : -1) : b === null ? 1 : compare(a, b));
}

function typedComparator(type: HiveType): Comparator<never> {
  switch (type.kind) {
    case 'void':
    case 'boolean':
    case 'bigint':
      return compareNatively;
    case 'tinyint':
    case 'smallint':
    case 'int':
    case 'float':
    case 'double':
      return compareDoubles;
    case 'string':
    case 'char':
    case 'varchar':
      return compareStrings;
    case 'binary':
      return (a: Uint8Array, b: Uint8Array) => compareSequences(a, b, compareDoubles);
    case 'array': {
      const compare = nullsFirst(comparator(type.element));
      return (a: ArrayValue, b: ArrayValue) => compareSequences(a, b, compare);
    }
    case 'map': {
      const [compareKeys, compareValues] = [type.key, type.value].map((part) => nullsFirst(comparator(part)));
      const compare: Comparator<[Value, Value]> = (a, b) => compareKeys(a[0], b[0]) || compareValues(a[1], b[1]);
      return (a: MapValue, b: MapValue) =>
        a.size - b.size || compareSequences([...a].sort(compare), [...b].sort(compare), compare);
    }
    case 'struct': {
      const fields = type.fields.map((field) => ({ name: field.name, compare: nullsFirst(comparator(field.type)) }));
      return (a: StructValue, b: StructValue) => {
        for (const { name, compare } of fields) {
          const order = compare(a[name], b[name]);
          if (order !== 0) return order;
        }
        return 0;
      };
    }
    default:
      return (a: Decimal, b: Decimal) => a.compare(b);
  }
}

/** Hive's order for the values of a type. */
export function comparator(type: HiveType): Comparator {
  return typedComparator(type) as Comparator;
}
