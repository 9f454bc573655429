import { HiveDate } from './date.js';
import { Decimal } from './decimal.js';
import { IntervalDayTime, IntervalYearMonth } from './interval.js';
import { type Tag, tagOf } from './tag.js';
import { Timestamp } from './timestamp.js';
import { isPlainObject } from './value.js';
import { ZonedTimestamp } from './zoned-timestamp.js';

/** A class whose instances may be packed. Their own enumerable properties travel; `#private` ones do not. */
export type PackableClass = abstract new (...args: never[]) => object;

const MARK = '$skep';
const MAX_DEPTH = 1000;
const VALUE_CLASSES: Readonly<Record<Tag, PackableClass>> = {
  decimal: Decimal,
  date: HiveDate,
  timestamp: Timestamp,
  timestamptz: ZonedTimestamp,
  interval_year_month: IntervalYearMonth,
  interval_day_time: IntervalDayTime,
};

/** Which class an object had: a value's tag, an index among the declared classes, or none. */
type Mark = Tag | number | null;

function mapProperties(source: object, transform: (item: unknown) => unknown): Record<string, unknown> {
  const copy: Record<string, unknown> = { ...source };
  for (const key of Object.keys(copy)) copy[key] = transform(copy[key]);
  return copy;
}

/** Copies a built-in collection with each item transformed. Gives undefined for any other object. */
function mapCollection(value: object, transform: (item: unknown) => unknown): object | undefined {
  if (Array.isArray(value)) return value.map(transform);
  if (ArrayBuffer.isView(value) || value instanceof Date) return value;
  if (value.constructor === Set) return new Set(Array.from(value as Set<unknown>, transform));
  if (value.constructor !== Map) return undefined;
  const copy = new Map();
  for (const [key, item] of value as Map<unknown, unknown>) copy.set(transform(key), transform(item));
  return copy;
}

function markOf(value: object, classes: readonly PackableClass[]): Mark {
  const index = classes.indexOf(value.constructor as PackableClass);
  if (index >= 0) return index;
  const tag = tagOf(value);
  if (tag !== undefined || isPlainObject(value)) return tag ?? null;
  const name = value.constructor.name;
  throw new TypeError(
    `it holds a ${name}, which cannot travel between threads. Use plain data, or list ${name} in "classes".`,
  );
}

/** Turns plain data, our values and instances of `classes` into something that `structuredClone` keeps whole. */
export function pack(root: unknown, classes: readonly PackableClass[] = []): unknown {
  let depth = 0;
  function visit(value: unknown): unknown {
    if (typeof value === 'function' || typeof value === 'symbol') {
      throw new TypeError(`it holds a ${typeof value}, which cannot travel between threads. Use plain data.`);
    }
    if (typeof value !== 'object' || value === null) return value;
    if (++depth > MAX_DEPTH) throw new TypeError(`it contains itself, or is nested more than ${MAX_DEPTH} deep.`);
    const packed = mapCollection(value, visit) ?? visitObject(value);
    depth--;
    return packed;
  }
  function visitObject(value: object): object {
    const mark = markOf(value, classes);
    const properties = mapProperties(value, visit);
    return mark === null && !(MARK in value) ? properties : { [MARK]: mark, properties };
  }
  return visit(root);
}

/** The reverse of `pack`. */
export function unpack(root: unknown, classes: readonly PackableClass[] = []): unknown {
  function visit(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (!(MARK in value)) return mapCollection(value, visit) ?? mapProperties(value, visit);
    const { [MARK]: mark, properties } = value as { [MARK]: Mark; properties: object };
    const revived = mapProperties(properties, visit);
    if (mark === null) return revived;
    return Object.assign(
      Object.create((typeof mark === 'number' ? classes[mark] : VALUE_CLASSES[mark]).prototype),
      revived,
    );
  }
  return visit(root);
}
