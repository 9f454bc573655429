import { type HiveType, type MapType, type StructType, typeName } from '../types/hive-type.js';
import { mapMaker } from '../values/identity.js';
import { tagOf } from '../values/tag.js';
import { structMaker, type Value } from '../values/value.js';
import { type Check, primitiveCheck } from './checks.js';

export type Conformer = (value: unknown) => Value;

/** A value is not of the type that was declared for it. */
export class TypeMismatch extends TypeError {
  override readonly name = 'TypeMismatch';

  constructor(value: unknown, type: HiveType) {
    super(`${describeValue(value)} where ${typeName(type)} was declared`);
  }
}

export function describeValue(value: unknown): string {
  if (typeof value === 'string')
    return `the string ${JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)}`;
  if (typeof value === 'function' || typeof value === 'symbol') return `a ${typeof value}`;
  if (value === null || value === undefined) return String(value);
  if (typeof value !== 'object') return `the ${typeof value} ${value}`;
  if (tagOf(value) !== undefined) return `the ${tagOf(value)} ${value}`;
  const name = value.constructor?.name ?? 'Object';
  return `${/^[AEIO]/.test(name) ? 'an' : 'a'} ${name}`;
}

/** A second chance for a value that is not of the type. */
export type Rescue = (value: unknown, wanted: HiveType) => Value | undefined;

export function arrayCheck(element: Conformer): Check {
  return (value) => {
    if (!Array.isArray(value)) return undefined;
    const copy: Value[] = [];
    for (let i = 0; i < value.length; i++) copy.push(element(value[i]));
    return copy;
  };
}

export function mapCheck(type: MapType, key: Conformer, item: Conformer): Check {
  const make = mapMaker(type.key);
  return (value) => {
    if (!(value instanceof Map)) return undefined;
    const entries: [Value, Value][] = [];
    for (const entry of value) entries.push([key(entry[0]), item(entry[1])]);
    return make(entries);
  };
}

/** Any object will do for a struct, if it stands for nothing else. */
export function isStruct(value: unknown): value is Record<string, unknown> {
  const isObject = typeof value === 'object' && value !== null;
  return isObject && !(Symbol.iterator in value || value instanceof Promise) && tagOf(value) === undefined;
}

/** Reads a field, which may be a getter of the object's class, but not what every object inherits. */
export function fieldReader(name: string): (struct: Record<string, unknown>) => unknown {
  if (!(name in Object.prototype)) return (struct) => struct[name];
  return (struct) => (Object.hasOwn(struct, name) ? struct[name] : null);
}

export function structCheck({ fields }: StructType, conformers: readonly Conformer[]): Check {
  const names = fields.map((field) => field.name);
  const [make, readers] = [structMaker(names), names.map(fieldReader)];
  return (value) => (isStruct(value) ? make(readers.map((read, i) => conformers[i](read(value)))) : undefined);
}

/** For a type that was worked out from values, a property that it lacks would be data lost. */
export const wholeStructCheck: typeof structCheck = (type, conformers) => {
  const [names, check] = [new Set(type.fields.map((field) => field.name)), structCheck(type, conformers)];
  return (value) => (Object.keys(value as object).every((name) => names.has(name)) ? check(value) : undefined);
};

export function enforce(check: Check, type: HiveType, rescue?: Rescue): Conformer {
  return (value) => {
    if (value === null || value === undefined) return null;
    const checked = check(value);
    if (checked !== undefined) return checked;
    const rescued = rescue?.(value, type);
    if (rescued === undefined) throw new TypeMismatch(value, type);
    return rescued;
  };
}

/**
 * Admits values from outside, such as a function's results, as a type, or throws a TypeMismatch. It copies whatever
 * could later be changed, takes undefined for NULL, and fits decimals and chars as Hive does.
 */
export function conformer(type: HiveType, rescue?: Rescue, checkStruct = structCheck): Conformer {
  const part = (type: HiveType): Conformer => conformer(type, rescue, checkStruct);
  switch (type.kind) {
    case 'array':
      return enforce(arrayCheck(part(type.element)), type);
    case 'map':
      return enforce(mapCheck(type, part(type.key), part(type.value)), type);
    case 'struct':
      return enforce(
        checkStruct(
          type,
          type.fields.map((field) => part(field.type)),
        ),
        type,
      );
    default:
      return enforce(primitiveCheck(type), type, rescue);
  }
}
