import { type HiveType, type IntegerKind, type StructType, typeName } from '../types/hive-type.js';
import type { Decimal } from '../values/decimal.js';
import { mapMaker } from '../values/identity.js';
import { tagOf } from '../values/tag.js';
import { structMaker, type Value } from '../values/value.js';
import { INTEGER_BITS } from './numbers.js';
import { fitText } from './to/text.js';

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
  if (typeof value !== 'object' || value === null) return `the ${typeof value} ${value}`;
  if (tagOf(value) !== undefined) return `the ${tagOf(value)} ${value}`;
  const name = value.constructor?.name ?? 'Object';
  return `${/^[AEIO]/.test(name) ? 'an' : 'a'} ${name}`;
}

/** Gives undefined for a value that is not of the type. */
type Check = (value: unknown) => Value | undefined;

/** A second chance for such a value. */
type Rescue = (value: unknown, wanted: HiveType) => Value | undefined;

function integerCheck(kind: IntegerKind): Check {
  const shift = 32 - INTEGER_BITS[kind];
  return (value) => (typeof value === 'number' && (value << shift) >> shift === value ? value | 0 : undefined);
}

function checkBigint(value: unknown): Value | undefined {
  if (typeof value === 'bigint') return BigInt.asIntN(64, value) === value ? value : undefined;
  return Number.isSafeInteger(value) ? BigInt(value as number) : undefined;
}

function structCheck({ fields }: StructType, rescue?: Rescue): Check {
  const make = structMaker(fields.map((field) => field.name));
  const parts = fields.map(({ name, type }) => ({
    name,
    conform: conformer(type, rescue),
    inherited: name in Object.prototype,
  }));
  return (value) => {
    if (typeof value !== 'object' || Symbol.iterator in (value as object) || value instanceof Promise) return undefined;
    if (tagOf(value) !== undefined) return undefined;
    const source = value as Record<string, unknown>;
    return make(
      parts.map(({ name, conform, inherited }) =>
        inherited && !Object.hasOwn(source, name) ? null : conform(source[name]),
      ),
    );
  };
}

function primitiveCheck(type: HiveType): Check {
  switch (type.kind) {
    case 'void':
      return () => undefined;
    case 'boolean':
      return (value) => (typeof value === 'boolean' ? value : undefined);
    case 'tinyint':
    case 'smallint':
    case 'int':
      return integerCheck(type.kind);
    case 'bigint':
      return checkBigint;
    case 'float':
      return (value) => (typeof value === 'number' ? Math.fround(value) : undefined);
    case 'double':
      return (value) => (typeof value === 'number' ? value : undefined);
    case 'string':
      return (value) => (typeof value === 'string' ? value : undefined);
    case 'char':
    case 'varchar':
      return (value) => (typeof value === 'string' ? fitText(value, type) : undefined);
    case 'binary':
      return (value) => (value instanceof Uint8Array ? new Uint8Array(value) : undefined);
    case 'decimal':
      return (value) => (tagOf(value) === 'decimal' ? (value as Decimal).fit(type.precision, type.scale) : undefined);
    default:
      return (value) => (tagOf(value) === type.kind ? (value as Value) : undefined);
  }
}

function typeCheck(type: HiveType, rescue?: Rescue): Check {
  switch (type.kind) {
    case 'array': {
      const element = conformer(type.element, rescue);
      return (value) => {
        if (!Array.isArray(value)) return undefined;
        const copy: Value[] = [];
        for (let i = 0; i < value.length; i++) copy.push(element(value[i]));
        return copy;
      };
    }
    case 'map': {
      const [key, item, make] = [conformer(type.key, rescue), conformer(type.value, rescue), mapMaker(type.key)];
      return (value) => {
        if (!(value instanceof Map)) return undefined;
        const entries: [Value, Value][] = [];
        for (const entry of value) entries.push([key(entry[0]), item(entry[1])]);
        return make(entries);
      };
    }
    case 'struct':
      return structCheck(type, rescue);
    default:
      return primitiveCheck(type);
  }
}

function enforce(check: Check, type: HiveType, rescue?: Rescue): Conformer {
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
export function conformer(type: HiveType, rescue?: Rescue): Conformer {
  return enforce(typeCheck(type, rescue), type, rescue);
}

/** The same for a type that is no array, map or struct. */
export function primitiveConformer(type: HiveType): Conformer {
  return enforce(primitiveCheck(type), type);
}
