import {
  type ArrayValue,
  type Formatter,
  formatter,
  type HiveType,
  isFloatingType,
  isNumericType,
  isPrimitiveType,
  type MapValue,
  type StructValue,
} from '@skep/core';
import { uniqueNames } from '@skep/engine';
import type { Heading, Renderer } from './format.js';
import { lines } from './lines.js';

/** Text from which a value that is not NULL can be had back: base64 for binary, JSON for what is nested. */
export function exactFormatter(type: HiveType): Formatter {
  if (type.kind === 'binary') return (value) => Buffer.from(value as Uint8Array).toString('base64');
  return isPrimitiveType(type) ? formatter(type) : jsonFormatter(type);
}

function nonNullJsonFormatter(type: HiveType): (value: never) => string {
  switch (type.kind) {
    case 'array': {
      const element = jsonFormatter(type.element);
      return (value: ArrayValue) => `[${value.map(element).join(',')}]`;
    }
    case 'map': {
      const [key, item] = [exactFormatter(type.key), jsonFormatter(type.value)];
      return (value: MapValue) =>
        `{${Array.from(value, ([k, v]) => `${JSON.stringify(k === null ? 'null' : key(k))}:${item(v)}`).join(',')}}`;
    }
    case 'struct': {
      const fields = type.fields.map(({ name, type }) => ({ name, format: member(name, type) }));
      return (value: StructValue) => `{${fields.map(({ name, format }) => format(value[name])).join(',')}}`;
    }
    default: {
      const text = exactFormatter(type);
      // JSON has no number for NaN or Infinity.
      if (isFloatingType(type)) return (value: number) => (Number.isFinite(value) ? text(value) : `"${value}"`);
      return isNumericType(type) || type.kind === 'boolean' ? text : (value) => JSON.stringify(text(value));
    }
  }
}

function jsonFormatter(type: HiveType): Formatter {
  const format = nonNullJsonFormatter(type);
  return (value) => (value === null ? 'null' : format(value as never));
}

function member(name: string, type: HiveType): Formatter {
  const [key, format] = [`${JSON.stringify(name)}:`, jsonFormatter(type)];
  return (value) => key + format(value);
}

/** One object a line. Numbers keep every digit. */
export function jsonl({ columns }: Heading): Renderer {
  const cells = uniqueNames(columns).map((name, i) => member(name, columns[i].type));
  return { head: '', rows: lines(cells, { open: '{', between: ',', close: '}\n' }) };
}
