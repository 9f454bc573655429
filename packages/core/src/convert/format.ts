import { type HiveType, isNumericType, isPrimitiveType, type PrimitiveType } from '../types/hive-type.js';
import type { Decimal } from '../values/decimal.js';
import { characterCount, decodeUtf8 } from '../values/text.js';
import type { ArrayValue, MapValue, StructValue, Value } from '../values/value.js';
import { formatDouble, formatFloat } from './spell-number.js';

export type Formatter = (value: Value) => string;

export function primitiveFormatter(type: PrimitiveType): (value: never) => string {
  switch (type.kind) {
    case 'double':
      return formatDouble;
    case 'float':
      return formatFloat;
    case 'binary':
      return decodeUtf8;
    case 'char':
      return (value: string) => value + ' '.repeat(Math.max(0, type.length - characterCount(value)));
    default:
      return (value: object) => value.toString();
  }
}

const MAY_NEED_ESCAPE = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;

/** JSON's escapes, with the capital hex digits that Hive writes. */
export function quoteJson(text: string): string {
  if (!MAY_NEED_ESCAPE.test(text)) return `"${text}"`;
  return JSON.stringify(text).replace(/\\(?:\\|u(....))/g, (all, hex?: string) =>
    hex ? `\\u${hex.toUpperCase()}` : all,
  );
}

function nonNullNestedFormatter(type: HiveType): (value: never) => string {
  switch (type.kind) {
    case 'array': {
      const element = nestedFormatter(type.element);
      return (value: ArrayValue) => `[${value.map(element).join(',')}]`;
    }
    case 'map': {
      const [key, item] = [nestedFormatter(type.key), nestedFormatter(type.value)];
      return (value: MapValue) => `{${Array.from(value, (entry) => `${key(entry[0])}:${item(entry[1])}`).join(',')}}`;
    }
    case 'struct': {
      const fields = type.fields.map(({ name, type }) => ({ name, format: nestedFormatter(type) }));
      return (value: StructValue) =>
        `{${fields.map(({ name, format }) => `"${name}":${format(value[name])}`).join(',')}}`;
    }
    default: {
      const format = primitiveFormatter(type);
      // Hive drops a nested decimal's trailing zeros.
      if (type.kind === 'decimal') return (value: Decimal) => value.trimmed().toString();
      const bare = isNumericType(type) || type.kind === 'boolean' || type.kind === 'binary';
      return bare ? format : (value) => quoteJson(format(value));
    }
  }
}

function nestedFormatter(type: HiveType): Formatter {
  const format = nonNullNestedFormatter(type);
  return (value) => (value === null ? 'null' : format(value as never));
}

/** Spells values as the `hive` command prints them, NULL as `NULL`. */
export function formatter(type: HiveType): Formatter {
  const format = isPrimitiveType(type) ? primitiveFormatter(type) : nonNullNestedFormatter(type);
  return (value) => (value === null ? 'NULL' : format(value as never));
}
