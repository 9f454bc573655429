import { type HiveType, sameType } from '../types/hive-type.js';
import { mapMaker } from '../values/identity.js';
import { type ArrayValue, type MapValue, type StructValue, structMaker } from '../values/value.js';
import {
  type Cast,
  type CastContext,
  type CastRule,
  type Conversion,
  firstConversion,
  hasCast,
  keep,
} from './cast-rule.js';
import { toBoolean } from './to/boolean.js';
import { toDate } from './to/date.js';
import { toDecimal } from './to/decimal.js';
import { toFloating } from './to/floating.js';
import { toInteger } from './to/integer.js';
import { toInterval } from './to/interval.js';
import { toBinary, toText } from './to/text.js';
import { toTimestamp, toZonedTimestamp } from './to/timestamp.js';

const toArray: CastRule = (from, to, context) => {
  if (from.kind !== 'array' || to.kind !== 'array') return undefined;
  const element = caster(from.element, to.element, context);
  return element && ((value: ArrayValue) => value.map(element));
};

const toMap: CastRule = (from, to, context) => {
  if (from.kind !== 'map' || to.kind !== 'map') return undefined;
  const key = caster(from.key, to.key, context);
  const item = caster(from.value, to.value, context);
  const make = mapMaker(to.key);
  return key && item && ((value: MapValue) => make(Array.from(value, (entry) => [key(entry[0]), item(entry[1])])));
};

const toStruct: CastRule = (from, to, context) => {
  if (from.kind !== 'struct' || to.kind !== 'struct' || from.fields.length !== to.fields.length) return undefined;
  const casts = from.fields.map((field, i) => caster(field.type, to.fields[i].type, context));
  if (!casts.every((cast) => cast !== undefined)) return undefined;
  const make = structMaker(to.fields.map((field) => field.name));
  return (value: StructValue) => make(casts.map((cast, i) => cast(value[from.fields[i].name])));
};

const RULES: readonly CastRule[] = [
  toText,
  toInteger,
  toFloating,
  toDecimal,
  toBoolean,
  toBinary,
  toDate,
  toTimestamp,
  toZonedTimestamp,
  toInterval,
  toArray,
  toMap,
  toStruct,
];

/** Converts values that are not NULL. It is `keep` when they need no change, and undefined when Hive has no such cast. */
export function nonNullCaster(from: HiveType, to: HiveType, context: CastContext): Conversion | undefined {
  return from.kind === 'void' || sameType(from, to) ? keep : firstConversion(RULES, from, to, context);
}

/** Hive's CAST between two types, or undefined if there is none. A value that does not convert becomes NULL. */
export function caster(from: HiveType, to: HiveType, context: CastContext): Cast | undefined {
  const cast = nonNullCaster(from, to, context);
  if (cast === undefined || cast === keep) return cast as Cast | undefined;
  return (value) => (value === null ? null : cast(value as never));
}

export function canCast(from: HiveType, to: HiveType): boolean {
  return hasCast([nonNullCaster], from, to);
}
