import {
  type ArrayValue,
  type Decimal,
  type Field,
  type HiveType,
  isFloatingType,
  isIntegerType,
  isPrimitiveType,
  type MapValue,
  type PrimitiveType,
  type StructValue,
  type Value,
} from '@skep/core';
import type { Row } from '../../rows.js';
import { Unwritable } from '../faults.js';
import type { JsonFormat } from '../format.js';
import { joinFields } from '../text/join-fields.js';
import { primitiveFormatter } from '../text/value-text.js';

type Encoder = (value: Value) => string;

function primitiveEncoder(type: PrimitiveType, format: JsonFormat): (value: never) => string {
  const spell = primitiveFormatter(type, format);
  if (type.kind === 'decimal') return (value: Decimal) => value.trimmed().toString();
  if (type.kind === 'boolean' || isIntegerType(type)) return spell;
  if (isFloatingType(type)) return (value) => (Number.isFinite(value) ? spell(value) : `"${spell(value)}"`);
  return (value) => JSON.stringify(spell(value));
}

function keyEncoder(type: HiveType, format: JsonFormat): Encoder {
  const spell = isPrimitiveType(type) ? primitiveFormatter(type, format) : undefined;
  return (key) => {
    if (key !== null && spell !== undefined) return JSON.stringify(spell(key as never));
    throw new Unwritable('a map with a NULL or nested key', 'Declare the table with no ROW FORMAT.');
  };
}

/** Writes `"key":value`. */
function memberEncoder({ name, type }: Field, format: JsonFormat): Encoder {
  const key = format.keys?.find(([mapped]) => mapped === name.toLowerCase())?.[1] ?? name;
  const prefix = `${JSON.stringify(key)}:`;
  const encode = valueEncoder(type, format);
  return (value) => prefix + encode(value);
}

function nonNullEncoder(type: HiveType, format: JsonFormat): (value: never) => string {
  switch (type.kind) {
    case 'array': {
      const element = valueEncoder(type.element, format);
      return (array: ArrayValue) => `[${array.map(element).join(',')}]`;
    }
    case 'map': {
      const [key, item] = [keyEncoder(type.key, format), valueEncoder(type.value, format)];
      return (map: MapValue) => `{${Array.from(map, (entry) => `${key(entry[0])}:${item(entry[1])}`).join(',')}}`;
    }
    case 'struct': {
      const members = type.fields.map((field) => memberEncoder(field, format));
      return (struct: StructValue) => `{${members.map((encode, i) => encode(struct[type.fields[i].name])).join(',')}}`;
    }
    default:
      return primitiveEncoder(type, format);
  }
}

function valueEncoder(type: HiveType, format: JsonFormat): Encoder {
  const encode = nonNullEncoder(type, format);
  return (value) => (value === null ? 'null' : encode(value as never));
}

export function jsonLineEncoder(format: JsonFormat, columns: readonly Field[]): (row: Row) => string {
  const encoders = columns.map((column) => memberEncoder(column, format));
  const members = joinFields(columns, encoders, ',');
  return (row) => `{${members(row)}}`;
}
