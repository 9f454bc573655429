import type { HiveType } from '../types/hive-type.js';
import type { HiveDate } from './date.js';
import type { Decimal } from './decimal.js';
import type { ArrayValue, MapValue, StructValue, Value } from './value.js';
import type { ZonedTimestamp } from './zoned-timestamp.js';

export type Identity = string | number | bigint | boolean | null;

/** Whether a `Map` or `Set` already takes equal values of this type for the same key. */
export function isOwnIdentity(type: HiveType): boolean {
  return typedIdentity(type) === undefined;
}

/** Prefixed by its length, so that no two lists of parts run together into the same text. */
function part(identity: Identity): string {
  const text = String(identity);
  return identity === null ? '-' : `${text.length}:${text}`;
}

function typedIdentity(type: HiveType): ((value: never) => Identity) | undefined {
  switch (type.kind) {
    case 'decimal':
      return (value: Decimal) => value.round(type.scale).unscaled;
    case 'date':
      return (value: HiveDate) => value.epochDay;
    case 'timestamptz':
      return (value: ZonedTimestamp) => value.instant.toString();
    case 'binary':
    case 'timestamp':
    case 'interval_year_month':
    case 'interval_day_time':
      return (value: object) => (value instanceof Uint8Array ? value.join() : value.toString());
    case 'array': {
      const element = identityOf(type.element);
      return (value: ArrayValue) => value.map((item) => part(element(item))).join('');
    }
    case 'map': {
      const [key, item] = [identityOf(type.key), identityOf(type.value)];
      return (value: MapValue) =>
        Array.from(value, (entry) => part(key(entry[0])) + part(item(entry[1])))
          .sort()
          .join('');
    }
    case 'struct': {
      const fields = type.fields.map((field) => ({ name: field.name, identity: identityOf(field.type) }));
      return (value: StructValue) => fields.map(({ name, identity }) => part(identity(value[name]))).join('');
    }
    default:
      return undefined;
  }
}

/** Gives values a stand-in for use as a `Map` or `Set` key: the same one exactly when the values are equal. */
export function identityOf(type: HiveType): (value: Value) => Identity {
  const identity = typedIdentity(type);
  if (identity === undefined) return (value) => value as Identity;
  return (value) => (value === null ? null : identity(value as never));
}

/** Looks a key up by equality, also where keys are objects, such as dates. Gives undefined for an absent key. */
export function mapReader(keyType: HiveType): (map: MapValue, key: Value) => Value | undefined {
  if (isOwnIdentity(keyType)) return (map, key) => map.get(key);
  const identity = identityOf(keyType);
  return (map, key) => {
    const wanted = identity(key);
    for (const [candidate, value] of map) if (identity(candidate) === wanted) return value;
    return undefined;
  };
}

/** V8 runs this loop faster than `new Map(entries)`. */
function mapOf(entries: Iterable<readonly [Value, Value]>): Map<Value, Value> {
  const map = new Map<Value, Value>();
  for (const entry of entries) map.set(entry[0], entry[1]);
  return map;
}

/** Makes maps in which equal keys are one key: it keeps its first place and takes its last value. */
export function mapMaker(keyType: HiveType): (entries: Iterable<readonly [Value, Value]>) => Map<Value, Value> {
  if (isOwnIdentity(keyType)) return mapOf;
  const identity = identityOf(keyType);
  return (entries) => new Map(new Map(Array.from(entries, (entry) => [identity(entry[0]), entry])).values());
}
