import {
  type ArrayValue,
  type Field,
  type HiveType,
  isTextType,
  type MapType,
  type MapValue,
  type PrimitiveType,
  type StructValue,
  type Value,
} from '@skep/core';
import type { Row } from '../../rows.js';
import { Unwritable } from '../faults.js';
import type { DelimitedFormat } from '../format.js';
import { joinFields } from '../text/join-fields.js';
import { primitiveFormatter } from '../text/value-text.js';
import { delimiterGuard, disguiseNullText } from './guard.js';
import { PRESENT, separatorAt } from './separators.js';

type Encoder = (value: never) => string;

/** Where in a row a value stands. */
interface Slot {
  readonly format: DelimitedFormat;
  /** The level of the separator that the value's own parts would use. */
  readonly level: number;
  /** The separators that would end the value. */
  readonly enclosing: readonly string[];
}

const NESTED_MEND = 'Declare the table with no ROW FORMAT, or STORED AS PARQUET.';
/** What numbers, booleans and times are written with. */
const PLAIN_CHARACTER = /[\w .:+/-]/;

/** The slot of a collection's parts, which `separator` ends, if there is one. */
function inside({ format, level, enclosing }: Slot, separator?: string): Slot {
  return { format, level: level + 1, enclosing: separator === undefined ? enclosing : [...enclosing, separator] };
}

function primitiveEncoder(type: PrimitiveType, { format, enclosing }: Slot): Encoder {
  const spell = primitiveFormatter(type, format);
  const risky =
    isTextType(type) || type.kind === 'binary' || PLAIN_CHARACTER.test(enclosing.join('') + (format.escape ?? ''));
  const guard = risky ? delimiterGuard(format, enclosing) : undefined;
  const { nullText } = format;
  return (value) => {
    const text = guard === undefined ? spell(value) : guard(spell(value));
    return text === nullText ? disguiseNullText(format) : text;
  };
}

/** Joins the parts of a collection, unless the result would be read as something else. */
function joiner({ format, enclosing }: Slot, separator: string, emptyIsNone: boolean): (parts: string[]) => string {
  const clashes = enclosing.includes(separator);
  return (parts) => {
    if (clashes && parts.length > 1) {
      throw new Unwritable('a collection whose delimiter also parts what is around it', 'Give each its own delimiter.');
    }
    const text = parts.join(separator);
    const ambiguous = text === format.nullText || (text === '' && emptyIsNone && parts.length > 0);
    if (format.lossless) return ambiguous || text.startsWith(PRESENT) ? PRESENT + text : text;
    if (!ambiguous) return text;
    throw new Unwritable(
      `a collection that would be read back as ${text === format.nullText ? 'NULL' : 'empty'}`,
      NESTED_MEND,
    );
  };
}

function mapEncoder(type: MapType, slot: Slot): Encoder {
  const { format, level } = slot;
  const [between, within] = [separatorAt(format, level), separatorAt(format, level + 1)];
  const entry = inside(slot, between);
  const key = valueEncoder(type.key, inside(entry, within));
  const item = valueEncoder(type.value, inside(entry));
  const [joinEntries, joinEntry] = [joiner(slot, between, true), joiner(entry, within, false)];
  return (map: MapValue) => {
    if (!format.lossless && map.has(null)) throw new Unwritable('a map with a NULL key', NESTED_MEND);
    return joinEntries(Array.from(map, (pair) => joinEntry([key(pair[0]), item(pair[1])])));
  };
}

function nonNullEncoder(type: HiveType, slot: Slot): Encoder {
  const separator = separatorAt(slot.format, slot.level);
  switch (type.kind) {
    case 'array': {
      const element = valueEncoder(type.element, inside(slot, separator));
      const join = joiner(slot, separator, true);
      return (array: ArrayValue) => join(array.map((item) => element(item)));
    }
    case 'map':
      return mapEncoder(type, slot);
    case 'struct': {
      const fields = type.fields.map((field) => valueEncoder(field.type, inside(slot, separator)));
      const join = joiner(slot, separator, false);
      return (struct: StructValue) => join(fields.map((encode, i) => encode(struct[type.fields[i].name])));
    }
    default:
      return primitiveEncoder(type, slot);
  }
}

function valueEncoder(type: HiveType, slot: Slot): (value: Value) => string {
  const encode = nonNullEncoder(type, slot);
  const { nullText } = slot.format;
  return (value) => (value === null ? nullText : encode(value as never));
}

/** Writes a row as a line, without the line break. A value that would not be read back equal is an error. */
export function lineEncoder(format: DelimitedFormat, columns: readonly Field[]): (row: Row) => string {
  const { fieldDelimiter } = format;
  const encoders = columns.map(({ type }, i) => {
    const takesRest = format.lastColumnTakesRest && i === columns.length - 1;
    return valueEncoder(type, { format, level: 1, enclosing: takesRest ? [] : [fieldDelimiter] });
  });
  return joinFields(columns, encoders, fieldDelimiter);
}
