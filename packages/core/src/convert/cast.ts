import type { HiveType } from '../types/hive-type.js';
import {
  type Cast,
  type CastContext,
  type CastRules,
  type Conversion,
  canCastBy,
  castBy,
  conversionBy,
} from './cast-rule.js';
import { toBoolean } from './to/boolean.js';
import { toArray, toMap, toStruct } from './to/collection.js';
import { toDate } from './to/date.js';
import { toDecimal } from './to/decimal.js';
import { toFloating } from './to/floating.js';
import { toInteger } from './to/integer.js';
import { toInterval } from './to/interval.js';
import { toBinary, toText } from './to/text.js';
import { toTimestamp, toZonedTimestamp } from './to/timestamp.js';

export const ALL_CASTS: CastRules = [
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
  return conversionBy(ALL_CASTS, from, to, context);
}

/** Hive's CAST between two types, or undefined if there is none. A value that does not convert becomes NULL. */
export function caster(from: HiveType, to: HiveType, context: CastContext): Cast | undefined {
  return castBy(ALL_CASTS, from, to, context);
}

export function canCast(from: HiveType, to: HiveType): boolean {
  return canCastBy(ALL_CASTS, from, to);
}
