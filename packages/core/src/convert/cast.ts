import { type HiveType, isPrimitiveType, type StructType, sameType } from '../types/hive-type.js';
import { mapMaker } from '../values/identity.js';
import { type ArrayValue, type MapValue, type StructValue, structMaker, type Value } from '../values/value.js';
import { type CastContext, keep, primitiveCast } from './primitive-cast.js';

export type Cast = (value: Value) => Value;

function structCast(
  from: StructType,
  to: StructType,
  context: CastContext,
): ((value: StructValue) => Value) | undefined {
  if (from.fields.length !== to.fields.length) return undefined;
  const casts = from.fields.map((field, i) => caster(field.type, to.fields[i].type, context));
  if (!casts.every((cast) => cast !== undefined)) return undefined;
  const make = structMaker(to.fields.map((field) => field.name));
  return (value) => make(casts.map((cast, i) => cast(value[from.fields[i].name])));
}

/** Converts values that are not NULL. It is `keep` when they need no change, and undefined when Hive has no such cast. */
export function nonNullCaster(
  from: HiveType,
  to: HiveType,
  context: CastContext,
): ((value: never) => Value) | undefined {
  if (from.kind === 'void' || sameType(from, to)) return keep;
  if (isPrimitiveType(from) && isPrimitiveType(to)) return primitiveCast(from, to, context);
  if (from.kind === 'array' && to.kind === 'array') {
    const element = caster(from.element, to.element, context);
    return element && ((value: ArrayValue) => value.map(element));
  }
  if (from.kind === 'map' && to.kind === 'map') {
    const [key, item, make] = [
      caster(from.key, to.key, context),
      caster(from.value, to.value, context),
      mapMaker(to.key),
    ];
    return key && item && ((value: MapValue) => make(Array.from(value, (entry) => [key(entry[0]), item(entry[1])])));
  }
  return from.kind === 'struct' && to.kind === 'struct' ? structCast(from, to, context) : undefined;
}

/** Hive's CAST between two types, or undefined if there is none. A value that does not convert becomes NULL. */
export function caster(from: HiveType, to: HiveType, context: CastContext): Cast | undefined {
  const cast = nonNullCaster(from, to, context);
  if (cast === undefined || cast === keep) return cast as Cast | undefined;
  return (value) => (value === null ? null : cast(value as never));
}

export function canCast(from: HiveType, to: HiveType): boolean {
  return nonNullCaster(from, to, UNUSED_CONTEXT) !== undefined;
}

/** Casts read the zone only when they run. */
const UNUSED_CONTEXT = {} as CastContext;
