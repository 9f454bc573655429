import {
  type ArrayValue,
  type Decimal,
  detach,
  type HiveDate,
  type HiveType,
  keep,
  type MapValue,
  type StructValue,
  type Value,
  type ZonedTimestamp,
} from '@skep/core';
import { excerpt, Unwritable } from '../faults.js';
import { isWellFormed } from '../text/encoding.js';
import { toInt96 } from './times.js';

/** About how much memory the values of a row group take. */
export interface Weight {
  bytes: number;
}

const VALUE_BYTES = 24;

function nonNullConverter(type: HiveType, weight: Weight): (value: never) => unknown {
  switch (type.kind) {
    case 'string':
    case 'char':
    case 'varchar':
      return (text: string) => {
        if (!isWellFormed(text))
          throw new Unwritable(`text that is not Unicode (${excerpt(text)})`, 'It has half of a surrogate pair.');
        weight.bytes += text.length;
        // It is kept until its row group is full, and a slice would keep its whole input chunk too.
        return detach(text);
      };
    case 'binary':
      return (bytes: Uint8Array) => {
        weight.bytes += bytes.length;
        return bytes;
      };
    case 'decimal':
      return (value: Decimal) => value.round(type.scale).unscaled;
    case 'date':
      return (value: HiveDate) => value.epochDay;
    case 'timestamp':
      return toInt96;
    case 'timestamptz':
      return (value: ZonedTimestamp) => toInt96(value.instant);
    case 'interval_year_month':
    case 'interval_day_time':
      return String;
    case 'array': {
      const element = physicalConverter(type.element, weight);
      return (array: ArrayValue) => array.map(element);
    }
    case 'map': {
      const [key, item] = [type.key, type.value].map((part) => physicalConverter(part, weight));
      return (map: MapValue) => {
        if (map.has(null)) throw new Unwritable('a map with a NULL key', 'Use STORED AS TEXTFILE.');
        return Array.from(map, (entry) => ({ key: key(entry[0]), value: item(entry[1]) }));
      };
    }
    case 'struct': {
      const fields = type.fields.map(({ name, type }) => ({ name, convert: physicalConverter(type, weight) }));
      return (struct: StructValue) =>
        Object.fromEntries(fields.map(({ name, convert }) => [name, convert(struct[name])]));
    }
    default:
      return keep;
  }
}

/** Makes values into what hyparquet-writer stores exactly, and adds them to `weight`. */
export function physicalConverter(type: HiveType, weight: Weight): (value: Value) => unknown {
  const convert = nonNullConverter(type, weight);
  return (value) => {
    weight.bytes += VALUE_BYTES;
    return value === null ? null : convert(value as never);
  };
}
