import {
  type CastContext,
  type Field,
  type HiveType,
  importer,
  isPlainObject,
  Timestamp,
  TimeZone,
  typeOfValues,
  type Value,
} from '@skep/core';
import type { Environment } from '../bind/environment.js';
import { SkepError } from '../errors.js';
import { TokenCursor } from '../parse/cursor.js';
import { MAX_NESTING } from '../parse/limits.js';
import { readStatement } from '../parse/script.js';
import { readType } from '../parse/type.js';
import type { Row } from '../rows.js';

/** Column names with their types as Hive spells them: `{ id: 'bigint', tags: 'array<string>' }`. */
export type ColumnTypes = Readonly<Record<string, string>>;

/** A list for `?`, or an object for `:name`. */
export type Parameters = readonly unknown[] | Readonly<Record<string, unknown>>;

function explained<Result>(subject: () => string, convert: () => Result): Result {
  try {
    return convert();
  } catch (error) {
    const { name, message } = error as Error;
    throw new SkepError(`${subject()}: ${name === 'TypeMismatch' ? `found ${message}.` : message}`);
  }
}

function lowerCased(names: readonly string[]): string[] {
  const lower = names.map((name) => name.toLowerCase());
  if (new Set(lower).size === names.length) return lower;
  throw new TypeError(`Hive ignores case, and so cannot tell some of these apart: ${names.join(', ')}.`);
}

function lowerCaseKeys<Item>(object: object, convert: (value: never) => Item): Record<string, Item> {
  const values = Object.values(object);
  return Object.fromEntries(lowerCased(Object.keys(object)).map((name, i) => [name, convert(values[i] as never)]));
}

/** Names become lower-case, as in Hive, and a Date becomes what the session's clocks show at that instant. */
function normalize(value: unknown, context: CastContext, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Date) {
    if (Number.isNaN(value.getTime())) throw new TypeError('found an invalid Date.');
    return TimeZone.of(context.timeZone).toLocal(Timestamp.fromMillis(value.getTime()));
  }
  if (depth > MAX_NESTING) throw new TypeError(`a value holds itself, or nests deeper than ${MAX_NESTING} levels.`);
  const inner = (item: unknown): unknown => normalize(item, context, depth + 1);
  if (Array.isArray(value)) return value.map(inner);
  if (value instanceof Map) return new Map(Array.from(value, ([key, item]) => [inner(key), inner(item)]));
  return isPlainObject(value) ? lowerCaseKeys(value, inner) : value;
}

function parseType(text: string): HiveType {
  const cursor = new TokenCursor(
    readStatement({ source: { name: 'type', text }, start: 0, end: text.length }, {}).tokens(),
  );
  const type = readType(cursor);
  cursor.expectEnd();
  return type;
}

/** The values of each property, by row. They have holes, or end early, where objects lack it. */
function gather(table: string, objects: readonly object[], context: CastContext): Map<string, unknown[]> {
  const properties = new Map<string, unknown[]>();
  const valuesOf = (name: string): unknown[] => {
    if (!properties.has(name)) properties.set(name, []);
    return properties.get(name) as unknown[];
  };
  // Most objects have the keys of the one before.
  let knownKeys: readonly string[] = [];
  let targets: unknown[][] = [];
  let row = 0;
  explained(
    () => `Row ${row + 1} of ${table}`,
    () => {
      for (; row < objects.length; row++) {
        const object = objects[row] as Record<string, unknown>;
        if (typeof object !== 'object' || !object || Array.isArray(object)) throw new TypeError('expected an object.');
        const keys = Object.keys(object);
        if (keys.length !== knownKeys.length || keys.some((key, i) => key !== knownKeys[i])) {
          targets = lowerCased(keys).map(valuesOf);
          knownKeys = keys;
        }
        for (let i = 0; i < keys.length; i++) targets[i][row] = normalize(object[keys[i]], context);
      }
    },
  );
  return properties;
}

/** Copies objects into rows. With `stated` columns, other properties are left out. */
export function importRows(
  table: string,
  objects: Iterable<object>,
  stated: ColumnTypes | undefined,
  context: CastContext,
): { columns: Field[]; rows: Row[] } {
  const list = [...objects];
  const properties = gather(table, list, context);
  const types =
    stated &&
    explained(
      () => `The columns of ${table}`,
      () => lowerCaseKeys(stated, parseType),
    );
  const names = types ? Object.keys(types) : [...properties.keys()];
  if (names.length === 0) throw new SkepError(`${table} has no columns. State them, as in { id: 'int' }.`);

  const nulls: Row = names.map(() => null);
  const rows = list.map(() => nulls.slice());
  const columns = names.map((name, slot): Field => {
    const values = properties.get(name) ?? [];
    const type =
      types?.[name] ??
      explained(
        () => `Column ${name} of ${table}`,
        () => typeOfValues(values),
      );
    const convert = importer(type, context);
    let i = 0;
    explained(
      () => `Row ${i + 1} of ${table}, column ${name}`,
      () => {
        for (; i < values.length; i++) rows[i][slot] = convert(values[i] ?? null);
      },
    );
    return { name, type };
  });
  return { columns, rows };
}

export function importParameters(parameters: Parameters, context: CastContext): Environment['parameters'] {
  const convert = (given: unknown, name: string | number): Value =>
    explained(
      () => `Parameter ${name}`,
      () => {
        if (given === undefined) throw new TypeError('found undefined. Pass null for NULL.');
        const value = normalize(given, context);
        return importer(typeOfValues([value]), context)(value);
      },
    );
  if (Array.isArray(parameters)) return parameters.map((value, i) => convert(value, i + 1));
  return Object.fromEntries(Object.entries(parameters).map(([name, value]) => [name, convert(value, `:${name}`)]));
}
