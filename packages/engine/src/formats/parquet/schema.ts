import type { DecimalType, Field, HiveType, PrimitiveType } from '@skep/core';
import type { ParquetWriter } from 'hyparquet-writer';

/** The writer has its own version of hyparquet, and so of this type. */
type SchemaElement = ParquetWriter['schema'][number];

type Storage = Omit<SchemaElement, 'name'>;

/** hyparquet-writer has no INT96, but twelve bytes are encoded alike. See `asInt96`. */
const TWELVE_BYTES: Storage = { type: 'FIXED_LEN_BYTE_ARRAY', type_length: 12 };

function decimalStorage({ precision, scale }: DecimalType): Storage {
  const physical: Storage =
    precision > 18 ? { type: 'FIXED_LEN_BYTE_ARRAY', type_length: 16 } : { type: precision > 9 ? 'INT64' : 'INT32' };
  return {
    ...physical,
    converted_type: 'DECIMAL',
    precision,
    scale,
    logical_type: { type: 'DECIMAL', precision, scale },
  };
}

function storageOf(type: PrimitiveType): Storage {
  switch (type.kind) {
    case 'void':
      return { type: 'INT32', logical_type: { type: 'NULL' } };
    case 'boolean':
      return { type: 'BOOLEAN' };
    case 'tinyint':
      return { type: 'INT32', converted_type: 'INT_8' };
    case 'smallint':
      return { type: 'INT32', converted_type: 'INT_16' };
    case 'int':
      return { type: 'INT32' };
    case 'bigint':
      return { type: 'INT64' };
    case 'float':
      return { type: 'FLOAT' };
    case 'double':
      return { type: 'DOUBLE' };
    case 'decimal':
      return decimalStorage(type);
    case 'binary':
      return { type: 'BYTE_ARRAY' };
    case 'date':
      return { type: 'INT32', converted_type: 'DATE', logical_type: { type: 'DATE' } };
    // INT96, as Hive and Spark write: no other type holds both nanoseconds and the year 9999.
    case 'timestamp':
    case 'timestamptz':
      return TWELVE_BYTES;
    default:
      return { type: 'BYTE_ARRAY', converted_type: 'UTF8', logical_type: { type: 'STRING' } };
  }
}

function elementsOf(
  name: string,
  type: HiveType,
  repetition_type: 'OPTIONAL' | 'REQUIRED' = 'OPTIONAL',
): SchemaElement[] {
  switch (type.kind) {
    case 'array':
      return [
        { name, repetition_type, num_children: 1, converted_type: 'LIST', logical_type: { type: 'LIST' } },
        { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
        ...elementsOf('element', type.element),
      ];
    case 'map':
      return [
        { name, repetition_type, num_children: 1, converted_type: 'MAP', logical_type: { type: 'MAP' } },
        { name: 'key_value', repetition_type: 'REPEATED', num_children: 2 },
        ...elementsOf('key', type.key, 'REQUIRED'),
        ...elementsOf('value', type.value),
      ];
    case 'struct':
      return [{ name, repetition_type, num_children: type.fields.length }, ...fieldElements(type.fields)];
    default:
      return [{ name, repetition_type, ...storageOf(type) }];
  }
}

export function fieldElements(fields: readonly Field[]): SchemaElement[] {
  return fields.flatMap(({ name, type }) => elementsOf(name, type));
}

export function isTimeElement(element: SchemaElement): boolean {
  return element.type_length === TWELVE_BYTES.type_length;
}

/** What the footer must say of an element that was written as twelve bytes. */
export function asInt96(element: SchemaElement): SchemaElement {
  return isTimeElement(element) ? { ...element, type: 'INT96', type_length: undefined } : element;
}
